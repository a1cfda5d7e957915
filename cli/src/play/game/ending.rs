//! The end of a game: the clock that may bring it about, the review, and another go at the mistake.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, JoinHandle};

use anyhow::{Context, ensure};
use wuzi_api::{Review, Reviewed};
use wuzi_board::{Color, Outcome};
use wuzi_search::{Level, Player, Stop};

use super::Game;
use crate::play::Clock;

/// A review on a thread of its own. Dropping it stops that.
pub struct Reviewing {
    thread: Option<JoinHandle<wuzi_api::Result<Reviewed>>>,
    percent: Arc<AtomicUsize>,
    stop: Stop,
    /// Whether it was started only to find the move to retry.
    retries: bool,
}

impl Drop for Reviewing {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

impl Game<'_> {
    pub fn set_clock(&mut self, clock: Option<Clock>) {
        self.clock = clock;
        self.press_clock();
    }

    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    /// Lets the time of the person whose turn it is run, and nobody else's.
    pub(super) fn press_clock(&mut self) {
        let side = Some(self.turn()).filter(|&side| self.outcome().is_none() && self.is_human(side));
        self.clock.iter_mut().for_each(|clock| clock.run_for(side));
    }

    /// Ends the game if somebody's time is up, and says so.
    pub fn check_clock(&mut self) -> anyhow::Result<Option<String>> {
        let Some(loser) = self.clock().and_then(Clock::fallen) else { return Ok(None) };
        self.resigned = Some(loser);
        self.take_up_position()?;
        Ok(Some(format!("{loser} loses on time.")))
    }

    pub fn is_lost_on_time(&self) -> bool {
        self.resigned.zip(self.clock()).is_some_and(|(loser, clock)| clock.left(loser).is_zero())
    }

    /// After a win the next level up, and after a loss the next down.
    pub fn offered_level(&self) -> Option<(bool, Level)> {
        let Some(Outcome::Win(winner)) = self.outcome() else { return None };
        let (has_won, level) = (self.is_human(winner), self.level_played?);
        let next = if has_won { level.above() } else { level.below() };
        next.filter(|_| has_won != self.is_human(!winner) && self.focus().level() == Some(level))
            .map(|next| (has_won, next))
    }

    pub fn reviewed(&self) -> Option<&Reviewed> {
        self.reviewed.as_ref()
    }

    /// How far a review has come, in per cent.
    pub fn review_progress(&self) -> Option<usize> {
        self.reviewing.as_ref().map(|it| it.percent.load(Ordering::Relaxed))
    }

    pub(super) fn review(&mut self, retries: bool) -> anyhow::Result<String> {
        ensure!(self.outcome().is_some(), "the game is not over");
        if let Some(reviewing) = &mut self.reviewing {
            reviewing.retries = retries;
        } else if self.reviewed.is_some() {
            return if retries { self.retry() } else { Ok(String::new()) };
        } else {
            let mut request = Review::new(self.board.clone(), Player::default());
            request.prescribed = self.opening().map_or(0, |opening| opening.board().ply());
            request.from = (request.prescribed == 0).then_some(1);
            let (registry, percent, stop) =
                (self.registry.clone(), Arc::new(AtomicUsize::new(0)), Stop::default());
            let (told, signal) = (Arc::clone(&percent), stop.clone());
            let review = move || {
                request.ask(&registry, &signal, &mut |it| {
                    told.store(100 * it.done / it.total, Ordering::Relaxed)
                })
            };
            ensure!(self.board.ply() > 0, "the game has no moves to review");
            self.reviewing = Some(Reviewing { thread: Some(thread::spawn(review)), percent, stop, retries });
        }
        Ok("Reviewing the game.".into())
    }

    /// Takes up a review that has come to its end.
    pub(super) fn collect_review(&mut self) -> anyhow::Result<Option<String>> {
        let is_done = |it: &mut Reviewing| it.thread.as_ref().is_some_and(JoinHandle::is_finished);
        let Some(mut done) = self.reviewing.take_if(is_done) else { return Ok(None) };
        let joined = done.thread.take().and_then(|thread| thread.join().ok());
        self.reviewed = Some(joined.context("the review stopped without an answer")??);
        Ok(Some(if done.retries {
            self.retry().unwrap_or_else(|error| format!("Nothing to retry: {error}."))
        } else {
            String::new()
        }))
    }

    /// Goes back to before the person's move that lost the game, or else their costliest.
    fn retry(&mut self) -> anyhow::Result<String> {
        let own = self.reviewed.iter().flat_map(|it| &it.review.moves).filter(|it| self.is_human(it.color));
        let faults = own
            .filter_map(|it| Some((it.mark.as_ref()?.loses_game, it.best_win_rate - it.played_win_rate, it)));
        let worst = faults.max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        let (number, played) =
            worst.map(|(.., it)| (it.number, it.played)).context("the review found no mistake of yours")?;
        let board = self.board.at_ply(number - 1);
        self.leave_for(board)?;
        Ok(format!("Move {number} again: find better than {played}."))
    }

    /// The level may be changed once the game is over, which takes up the offer.
    pub(super) fn note_level(&mut self) {
        if self.outcome().is_none() {
            self.level_played =
                self.focus().level().filter(|_| Color::ALL.iter().any(|&color| !self.is_human(color)));
        }
    }
}
