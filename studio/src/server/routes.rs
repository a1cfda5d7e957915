//! The routes under `/api`.

use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, RawQuery, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Serialize;
use serde_json::value::RawValue;
use wuzi_api::About;
use wuzi_search::Stop;

use super::Studio;
use super::jobs::{Answer, at_once};
use super::refusal::{MOST_BODY_BYTES, Refusal};
use crate::messages::{self, Pace, ROUTES, Route};

pub fn all() -> Router<Studio> {
    let router = Router::new().route("/about", get(about));
    let with_message = |router: Router<Studio>, route: Route| {
        let handler = move |State(studio), RawQuery(query), body| message(route, studio, query, body);
        router.route(&format!("/{}", route.name), post(handler))
    };
    ROUTES.into_iter().fold(router, with_message).layer(DefaultBodyLimit::max(MOST_BODY_BYTES))
}

async fn message(
    route: Route,
    studio: Studio,
    query: Option<String>,
    body: Result<Json<Box<RawValue>>, JsonRejection>,
) -> Answer {
    let Json(text) = body.map_err(|error| Refusal::new(error.status(), error.body_text()))?;
    let Studio { registry, jobs } = studio;
    let work = move |stop: &Stop, report: &mut dyn FnMut(String)| {
        let _language = messages::language(query.as_deref()).speak();
        (route.answer)(text.get(), &registry, stop, report)
    };
    match route.pace {
        Pace::AtOnce => at_once(move || work(&Stop::default(), &mut drop)).await,
        Pace::InTurn => jobs.once(move || work(&Stop::default(), &mut drop)).await,
        Pace::Streamed => jobs.stream(work).await,
    }
}

#[derive(Serialize)]
struct Status {
    #[serde(flatten)]
    about: About,
    jobs: usize,
}

async fn about(State(Studio { registry, jobs }): State<Studio>, RawQuery(query): RawQuery) -> Json<Status> {
    let _language = messages::language(query.as_deref()).speak();
    Json(Status { about: About::of(&registry), jobs: jobs.running() })
}
