//! Work off the server's thread: quick answers, and long jobs that end when their client leaves.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::{Semaphore, mpsc};
use tokio::task::spawn_blocking;
use tokio::time::timeout;
use tokio_stream::StreamExt;
use tokio_stream::wrappers::ReceiverStream;
use wuzi_search::Stop;

use super::refusal::Refusal;

/// Further jobs wait their turn, which bounds the threads and memory that requests can claim.
const MOST_JOBS: usize = 4;
/// Then a match or a review is told to stop, and answers with what it has.
const LONGEST_JOB: Duration = Duration::from_secs(15 * 60);
/// Reports that may wait for a slow client before the job does.
const BACKLOG: usize = 64;

pub type Answer = Result<Response, Refusal>;
type Event = Result<Value, Refusal>;

/// Answers with one JSON value. It never waits behind a job.
pub async fn at_once(work: impl FnOnce() -> anyhow::Result<Value> + Send + 'static) -> Answer {
    let value = spawn_blocking(work).await.map_err(|_| Refusal::crashed())??;
    Ok(axum::Json(value).into_response())
}

/// A job's link to its client.
pub struct Job {
    /// Raised when the client has left, or the job has run too long.
    pub stop: Stop,
    events: mpsc::Sender<Event>,
}

impl Job {
    pub fn report(&self, progress: Value) {
        // If the client has left, the stop signal says so.
        let _ = self.events.blocking_send(Ok(json!({ "progress": progress })));
    }
}

/// Lives as long as the response, which the server drops when the connection closes.
struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.raise();
    }
}

#[derive(Clone)]
pub struct Jobs(Arc<Semaphore>);

impl Default for Jobs {
    fn default() -> Jobs {
        Jobs(Arc::new(Semaphore::new(MOST_JOBS)))
    }
}

impl Jobs {
    pub fn running(&self) -> usize {
        MOST_JOBS - self.0.available_permits()
    }

    /// Answers with one JSON value, once it is this job's turn.
    pub async fn once<T: Serialize>(
        &self,
        work: impl FnOnce() -> anyhow::Result<T> + Send + 'static,
    ) -> Answer {
        let turn = self.0.clone().acquire_owned().await.map_err(|_| Refusal::crashed())?;
        let answer = spawn_blocking(move || {
            let _held_to_the_end = turn;
            Ok(axum::Json(work()?).into_response())
        });
        answer.await.map_err(|_| Refusal::crashed())?
    }

    /// Answers with a line of JSON for each `progress`, then one for `done` or `error`.
    ///
    /// An error that comes before any progress is an ordinary refusal, with its status.
    pub async fn stream(&self, work: impl FnOnce(&Job) -> anyhow::Result<Value> + Send + 'static) -> Answer {
        let turn = self.0.clone().acquire_owned().await.map_err(|_| Refusal::crashed())?;
        let (events, mut received) = mpsc::channel(BACKLOG);
        let job = Job { stop: Stop::default(), events: events.clone() };
        let client = StopOnDrop(job.stop.clone());
        tokio::spawn(async move {
            let stop = job.stop.clone();
            let mut working = spawn_blocking(move || work(&job));
            let finished = match timeout(LONGEST_JOB, &mut working).await {
                Ok(finished) => finished,
                Err(_) => {
                    stop.raise();
                    working.await
                }
            };
            let ending = match finished {
                Ok(result) => result.map(|done| json!({ "done": done })).map_err(Refusal::from),
                Err(_) => Err(Refusal::crashed()),
            };
            drop(turn);
            let _ = events.send(ending).await;
        });

        let first = received.recv().await.ok_or_else(Refusal::crashed)??;
        let lines = tokio_stream::once(Ok(first)).chain(ReceiverStream::new(received)).map(move |event| {
            let _held_by_the_stream = &client;
            let event = event.unwrap_or_else(|refusal| json!({ "error": refusal.message }));
            Ok::<_, Infallible>(format!("{event}\n"))
        });
        Ok(([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)).into_response())
    }
}
