//! The built page, from inside the binary.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

use super::refusal::Refusal;

#[derive(rust_embed::Embed)]
#[folder = "web/dist"]
struct Page;

pub async fn file(uri: Uri) -> Result<Response, Refusal> {
    let name = Some(uri.path().trim_start_matches('/')).filter(|name| !name.is_empty());
    let file = Page::get(name.unwrap_or("index.html"));
    let file = file.ok_or_else(|| Refusal::new(StatusCode::NOT_FOUND, "the studio has no such page"))?;
    let kind = format!("{}; charset=utf-8", file.metadata.mimetype());
    // The script must match the server that runs now. The icon need not, and is asked for at each change of URL.
    let keep = if kind.starts_with("image/") { "max-age=86400" } else { "no-cache" };
    Ok(([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, keep.into())], file.data).into_response())
}
