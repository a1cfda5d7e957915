//! The studio's server: the embedded page, and the JSON routes that it calls.
//!
//! It keeps no state between requests and touches no file. One thread speaks HTTP and never computes,
//! so a heat map does not wait for a search.

mod guard;
mod jobs;
mod page;
mod refusal;
mod routes;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::serve::ListenerExt;
use axum::{Router, middleware};
use wuzi_search::Registry;

use jobs::Jobs;

/// A searcher gets as much stack as it would on a main thread.
const STACK_BYTES: usize = 8 << 20;

/// What every route shares.
#[derive(Clone)]
struct Studio {
    registry: Arc<Registry>,
    jobs: Jobs,
}

/// Serves until the process is ended.
pub fn serve(listener: TcpListener, registry: Registry) -> io::Result<()> {
    let app = Router::new()
        .nest("/api", routes::all())
        .fallback(page::file)
        .layer(middleware::from_fn(guard::admit))
        .with_state(Studio { registry: Arc::new(registry.with_files(false)), jobs: Jobs::default() });
    listener.set_nonblocking(true)?;
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().thread_stack_size(STACK_BYTES).build()?;
    runtime.block_on(async {
        // Without this, each line of progress could wait 40 ms for the last one's acknowledgement.
        let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|tcp| drop(tcp.set_nodelay(true)));
        axum::serve(listener, app).await
    })
}
