//! Keeps other web sites out. Loopback alone does not, since any page in the user's browser can reach it.

use axum::extract::Request;
use axum::http::StatusCode;
use axum::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use axum::http::uri::Authority;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::refusal::Refusal;

/// A site that points its own name at 127.0.0.1 still sends that name. Any port will do, for `ssh -L`.
const OWN_NAMES: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];

const RESPONSE_HEADERS: [(HeaderName, &str); 3] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
];

pub async fn admit(request: Request, next: Next) -> Response {
    let mut response = match check(request.headers()) {
        Ok(()) => next.run(request).await,
        Err(why) => Refusal::new(StatusCode::FORBIDDEN, why).into_response(),
    };
    let headers = RESPONSE_HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value)));
    response.headers_mut().extend(headers);
    response
}

fn check(headers: &HeaderMap) -> Result<(), &'static str> {
    let is_own = |host: &&str| {
        let named = |it: Authority| OWN_NAMES.iter().any(|name| name.eq_ignore_ascii_case(it.host()));
        !host.contains('@') && host.parse().is_ok_and(named)
    };
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).filter(is_own);
    let host = host.ok_or("the studio answers only to the Host 127.0.0.1 or localhost")?;
    match headers.get(header::ORIGIN) {
        Some(origin) if !origin.as_bytes().eq_ignore_ascii_case(format!("http://{host}").as_bytes()) => {
            Err("the studio answers only its own page, and this request has another Origin")
        }
        _ => Ok(()),
    }
}
