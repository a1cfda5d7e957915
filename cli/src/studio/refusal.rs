//! Errors as `{"error": "…"}`, whichever layer finds them.

use std::fmt::Display;

use axum::Json;
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::de::DeserializeOwned;
use serde_json::json;

/// The most that a request may carry.
pub const MOST_BODY_BYTES: usize = 4 << 20;

pub struct Refusal {
    status: StatusCode,
    pub message: String,
}

impl Refusal {
    pub fn new(status: StatusCode, message: impl Display) -> Refusal {
        let message = match status {
            StatusCode::PAYLOAD_TOO_LARGE => format!("the studio takes at most {} MB", MOST_BODY_BYTES >> 20),
            _ => message.to_string(),
        };
        Refusal { status, message }
    }

    /// For work that panicked, as a plug-in's may. The server lives on.
    pub fn crashed() -> Refusal {
        Refusal::new(
            StatusCode::INTERNAL_SERVER_ERROR,
            "the engine failed: see the terminal that runs wuzi serve",
        )
    }
}

/// Routes read no file and start no program, so what fails in them is the request.
impl From<anyhow::Error> for Refusal {
    fn from(error: anyhow::Error) -> Refusal {
        Refusal::new(StatusCode::BAD_REQUEST, format_args!("{error:#}"))
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Json(json!({ "error": self.message }))).into_response()
    }
}

/// A request's JSON body.
pub struct Asked<T>(pub T);

impl<S: Sync + Send, T: DeserializeOwned> FromRequest<S> for Asked<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        let json = Json::from_request(request, state).await;
        json.map(|Json(body)| Asked(body)).map_err(|error| Refusal::new(error.status(), error.body_text()))
    }
}
