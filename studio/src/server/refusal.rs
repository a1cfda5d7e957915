//! Errors as `{"error": "…"}`, whichever layer finds them.

use std::fmt::Display;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use crate::messages::Failure;

/// The most that a request may carry: the largest file in base64, with room for all that is done to it.
pub const MOST_BODY_BYTES: usize = 16 << 20;

#[derive(Serialize)]
pub struct Refusal {
    #[serde(skip)]
    status: StatusCode,
    #[serde(rename = "error")]
    message: String,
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
impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Refusal {
        match failure {
            Failure::Malformed(error) => Refusal::new(StatusCode::UNPROCESSABLE_ENTITY, error),
            Failure::Refused(error) => Refusal::new(StatusCode::BAD_REQUEST, error),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
}
