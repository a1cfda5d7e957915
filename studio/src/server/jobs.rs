//! Work off the server's thread: quick answers, and long jobs that end when their client leaves.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use tokio::sync::{Semaphore, mpsc};
use tokio::task::spawn_blocking;
use tokio::time::timeout;
use tokio_stream::StreamExt;
use tokio_stream::wrappers::ReceiverStream;
use wuzi_search::Stop;

use super::refusal::Refusal;
use crate::messages::{Reply, json};

/// Further jobs wait their turn, which bounds the threads and memory that requests can claim.
const MOST_JOBS: usize = 4;
/// Then a match or a review is told to stop, and answers with what it has.
const LONGEST_JOB: Duration = Duration::from_secs(15 * 60);
/// Reports that may wait for a slow client before the job does.
const BACKLOG: usize = 64;

pub type Answer = Result<Response, Refusal>;

/// Answers with one JSON value. It never waits behind a job.
pub async fn at_once(work: impl FnOnce() -> Reply + Send + 'static) -> Answer {
    let text = spawn_blocking(work).await.map_err(|_| Refusal::crashed())??;
    Ok(([(header::CONTENT_TYPE, "application/json")], text).into_response())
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
    pub async fn once(&self, work: impl FnOnce() -> Reply + Send + 'static) -> Answer {
        let turn = self.0.clone().acquire_owned().await.map_err(|_| Refusal::crashed())?;
        at_once(move || {
            let _held_to_the_end = turn;
            work()
        })
        .await
    }

    /// Answers with a line of JSON for each `progress`, then one for `done` or `error`.
    ///
    /// An error that comes before any progress is an ordinary refusal, with its status.
    /// The work's signal is raised when the client has left, or the job has run too long.
    pub async fn stream(
        &self,
        work: impl FnOnce(&Stop, &mut dyn FnMut(String)) -> Reply + Send + 'static,
    ) -> Answer {
        let turn = self.0.clone().acquire_owned().await.map_err(|_| Refusal::crashed())?;
        let (events, mut received) = mpsc::channel(BACKLOG);
        let stop = Stop::default();
        // The guard lives as long as the response, which the server drops when the connection closes.
        let (client, signal, reports) = (stop.guard(), stop.clone(), events.clone());
        // If the client has left, the stop signal says so.
        let mut report =
            move |progress| drop(reports.blocking_send(Ok(format!(r#"{{"progress":{progress}}}"#))));
        tokio::spawn(async move {
            let mut working = spawn_blocking(move || work(&signal, &mut report));
            let finished = match timeout(LONGEST_JOB, &mut working).await {
                Ok(finished) => finished,
                Err(_) => {
                    stop.raise();
                    working.await
                }
            };
            let ending = match finished {
                Ok(result) => result.map(|done| format!(r#"{{"done":{done}}}"#)).map_err(Refusal::from),
                Err(_) => Err(Refusal::crashed()),
            };
            drop(turn);
            let _ = events.send(ending).await;
        });

        let first = received.recv().await.ok_or_else(Refusal::crashed)??;
        let lines = tokio_stream::once(Ok(first)).chain(ReceiverStream::new(received)).map(move |event| {
            let _held_by_the_stream = &client;
            let event = event.unwrap_or_else(|refusal| json(&refusal));
            Ok::<_, Infallible>(format!("{event}\n"))
        });
        Ok(([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)).into_response())
    }
}
