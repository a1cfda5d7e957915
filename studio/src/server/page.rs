//! The built page, from inside the binary.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

use super::refusal::Refusal;

/// Each file's name, type and text.
const FILES: [(&str, &str, &str); 4] = [
    ("icon.svg", "image/svg+xml", include_str!("../../web/dist/icon.svg")),
    ("index.html", "text/html", include_str!("../../web/dist/index.html")),
    ("studio.css", "text/css", include_str!("../../web/dist/studio.css")),
    ("studio.js", "text/javascript", include_str!("../../web/dist/studio.js")),
];

pub async fn file(uri: Uri) -> Result<Response, Refusal> {
    let name = Some(uri.path().trim_start_matches('/')).filter(|name| !name.is_empty());
    let file = FILES.into_iter().find(|file| file.0 == name.unwrap_or("index.html"));
    let (_, kind, text) =
        file.ok_or_else(|| Refusal::new(StatusCode::NOT_FOUND, "the studio has no such page"))?;
    let kind = format!("{kind}; charset=utf-8");
    // The script must match the server that runs now. The icon need not, and is asked for at each change of URL.
    let keep = if kind.starts_with("image/") { "max-age=86400" } else { "no-cache" };
    Ok(([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, keep.into())], text).into_response())
}
