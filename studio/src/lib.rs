//! wuzi's studio: a page for the browser, and what answers it: a server, or WebAssembly in the page.
//!
//! ```no_run
//! let listener = std::net::TcpListener::bind("127.0.0.1:5555")?;
//! wuzi_studio::serve(listener, wuzi_search::Registry::default())?;
//! # Ok::<(), std::io::Error>(())
//! ```

#[cfg(feature = "typescript")]
mod declarations;
mod messages;
#[cfg(not(target_family = "wasm"))]
mod server;
#[cfg(feature = "typescript")]
mod typescript;
#[cfg(target_family = "wasm")]
mod worker;

#[cfg(not(target_family = "wasm"))]
pub use server::serve;
#[cfg(feature = "typescript")]
pub use typescript::declarations;
