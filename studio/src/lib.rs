//! wuzi's studio: a page for the browser, and the server that answers it.
//!
//! ```no_run
//! let listener = std::net::TcpListener::bind("127.0.0.1:5555")?;
//! wuzi_studio::serve(listener, wuzi_evaluators::Registry::default())?;
//! # Ok::<(), std::io::Error>(())
//! ```

mod messages;
mod server;
#[cfg(feature = "typescript")]
mod typescript;

pub use server::serve;
#[cfg(feature = "typescript")]
#[doc(hidden)]
pub use typescript::declarations;
