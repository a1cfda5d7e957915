//! A game's mistakes, and where it was lost.

mod annotate;
mod assumed;
mod graph;
mod many;
mod story;
mod summary;
mod text;

pub(crate) use annotate::remark;
pub use many::{AllReviewed, ReviewedGame, Reviews, Sourced, nothing_usable};
use serde::Serialize;
pub(crate) use story::prescribed_moves;
pub use summary::Summary;
use wuzi_board::{Board, Rule, say};
use wuzi_lab::review::{self, Progress, Reviewer};
use wuzi_search::{Player, Registry, Stop};

use crate::draw::words;
use crate::{Replay, Result};

/// Asks for a judgement of each move of a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review {
    /// The moves that led to its board are judged.
    pub game: Replay,
    /// Its limits apply to each position.
    pub player: Player,
    /// How many moves the players were given. At first, what the record says.
    pub prescribed: usize,
    /// The first move to judge. By default it is the one after a prescribed opening; else 1, or 6 under Renju.
    pub from: Option<usize>,
    /// Whether to hold each evaluator's first choices against the search.
    pub compare: bool,
}

/// A reviewed game.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Reviewed {
    /// Whether nothing named the rule.
    pub rule_assumed: bool,
    /// Whether Renju then gives other verdicts than freestyle.
    pub renju_differs: bool,
    /// How many moves the players were given.
    pub prescribed: usize,
    /// Why the game stops, where the board does not show it.
    pub ending: Option<String>,
    /// The judgements.
    #[serde(flatten)]
    pub review: review::Review,
    /// Which rule was assumed, and what hangs on that.
    #[serde(skip)]
    pub rule_notice: Option<String>,
    #[serde(skip)]
    game: Replay,
}

impl Review {
    /// The whole game, without the evaluators' choices.
    pub fn new(game: impl Into<Replay>, player: Player) -> Review {
        let game = game.into();
        Review {
            prescribed: prescribed_moves(&game.record, &game.nodes),
            game,
            player,
            from: None,
            compare: false,
        }
    }

    /// Reports each move, the last first. Once stopped, it answers with those that are done.
    pub fn ask(
        self,
        registry: &Registry,
        stop: &Stop,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Reviewed> {
        let Review { mut game, player, prescribed, from, compare } = self;
        let (player, rule_assumed) =
            (registry.resolve(&player)?.spec().clone(), !game.record.rule_is_stated());
        let prescribed = if prescribed < game.board.ply() { prescribed } else { 0 };
        let from = from.or((prescribed > 0).then_some(prescribed + 1));
        let reviewer = Reviewer::new(player).with_comparison(compare).with_stop(stop.clone());
        let reviewer = from.into_iter().fold(reviewer, Reviewer::starting_at);
        let (mut review, mut changed) = (reviewer.review(registry, &game.board, &mut *progress)?, Vec::new());
        if let Some(renju) = rule_assumed.then(|| assumed::under_renju(&game)).flatten() {
            changed = assumed::changed_by_renju(&game.board, &renju.board, &review, stop);
            if assumed::result_needs_renju(&game, &review, &changed) && !stop.is_raised() {
                (review, game) = (reviewer.review(registry, &renju.board, progress)?, renju);
            }
        }
        Ok(Reviewed {
            rule_assumed,
            renju_differs: !changed.is_empty(),
            rule_notice: rule_assumed.then(|| rule_notice(review.rule, &changed)),
            prescribed,
            ending: story::ending(&game),
            review,
            game,
        })
    }
}

impl Reviewed {
    /// The game's last position, under the rule that it was judged by.
    pub fn board(&self) -> &Board {
        &self.game.board
    }

    /// A graph of the win rate, the faults, and the position in which the game was lost.
    pub fn text(&self, columns: usize) -> String {
        if self.review.moves.is_empty() {
            String::new()
        } else {
            text::describe(&self.game, &self.review, self.rule_notice.as_deref(), columns)
        }
    }

    /// The game with all that it held, and the review as comments and variations.
    pub fn sgf(&self) -> String {
        annotate::annotated(&self.game, &self.review, self.rule_notice.as_deref())
    }
}

fn rule_notice(rule: Rule, changed: &[usize]) -> String {
    match (rule, changed) {
        (Rule::Renju, _) => say!(
            "The game names no rule. Only a foul explains White's win, so Renju is assumed. If that is wrong, give --rule."
        ),
        (_, []) => say!("The game names no rule, so {rule} is assumed. If that is wrong, give --rule.", rule),
        _ => say!(
            "The game names no rule, so freestyle is assumed. Renju would change the verdict on move {moves}. If the game is Renju's, add --rule renju.",
            moves = words::listed(changed)
        ),
    }
}
