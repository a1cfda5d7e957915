use std::fmt;
use std::time::Duration;

use wuzi_board::opening::OpeningRule;
use wuzi_board::{DEFAULT_SIZE, Rule};
use wuzi_search::{Limits, Player};

/// The time for a move of a player that would otherwise never stop.
const DEFAULT_MOVE_TIME: Duration = Duration::from_millis(200);

/// What holds for every game of a match. Start from the default and set fields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conditions {
    /// What wins.
    pub rule: Rule,
    /// The board's width.
    pub size: usize,
    /// Each applies to the players that do not set it themselves. `time_left` is the clock for a game.
    pub limits: Limits,
    /// A searcher, options and weights, each for the built-in players that take it and do not set it themselves.
    pub shared: Player,
    /// How late a move may come before it loses on time.
    pub grace: Duration,
    /// How long an outside engine may take to start, or over a move that has no time limit.
    pub patience: Duration,
    /// Megabytes for each player; 0 sets no limit.
    pub memory_mb: u64,
    /// A game is drawn once the board holds so many stones.
    pub draw_at: Option<usize>,
    /// With one, the players make their own openings, and the match's only seed them.
    pub opening_rule: Option<OpeningRule>,
}

impl Conditions {
    /// A player's own limits, and the match's where it has none.
    pub(super) fn limits_for(&self, own: Limits, stops_by_itself: bool) -> Limits {
        let mut limits = self.limits;
        limits.depth = own.depth.or(limits.depth);
        limits.nodes = own.nodes.or(limits.nodes);
        limits.time = own.time.or(limits.time);
        if stops_by_itself {
            limits
        } else {
            limits.unless_none(Limits::default().with_time(DEFAULT_MOVE_TIME))
        }
    }
}

impl Default for Conditions {
    fn default() -> Conditions {
        Conditions {
            rule: Rule::default(),
            size: DEFAULT_SIZE,
            limits: Limits::default(),
            shared: Player::default(),
            grace: Duration::from_secs(1),
            patience: Duration::from_secs(10),
            memory_mb: 350,
            draw_at: None,
            opening_rule: None,
        }
    }
}

/// The game and its limits: "freestyle 15x15, 200 ms a move".
impl fmt::Display for Conditions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Limits { depth, nodes, time, time_left, .. } = self.limits;
        write!(f, "{0} {1}x{1}", self.rule, self.size)?;
        let clauses = [
            time.map(|time| format!("{} ms a move", time.as_millis())),
            time_left.map(|clock| format!("{} ms a game", clock.as_millis())),
            depth.map(|depth| format!("depth {depth}")),
            nodes.map(|nodes| format!("{nodes} nodes a move")),
            self.shared.searcher().map(|searcher| searcher.to_string()),
            Some(self.shared.options().to_string()).filter(|options| !options.is_empty()),
            self.draw_at.map(|stones| format!("drawn at {stones} stones")),
            self.opening_rule.map(|rule| format!("opened under {rule}")),
        ];
        clauses.iter().flatten().try_for_each(|clause| write!(f, ", {clause}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_players_own_limit_wins_even_when_it_is_looser() {
        let limits = Limits::default().with_depth(2).with_nodes(500);
        let conditions = Conditions { limits, ..Conditions::default() };
        assert_eq!(conditions.limits_for(Limits::default().with_depth(6), true), limits.with_depth(6));
    }

    #[test]
    fn only_a_player_that_would_never_stop_gets_the_default_time() {
        let limits = |stops| Conditions::default().limits_for(Limits::default(), stops);
        assert_eq!((limits(true).time, limits(false).time), (None, Some(DEFAULT_MOVE_TIME)));
    }
}
