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
    Ok(([(header::CONTENT_TYPE, kind)], file.data).into_response())
}
