//! The studio's server, over real connections. The page's tests are in `studio/web/e2e`.

mod commands;
mod files;
mod guards;
mod routes;
mod server;
mod types;
