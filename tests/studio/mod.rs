//! The studio's server, over real connections. The page's tests are in `cli/web/e2e`.

mod files;
mod guards;
mod routes;
mod server;
