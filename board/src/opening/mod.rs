//! The rules by which tournament games begin, and the names of Renju's openings.

mod action;
mod names;
mod rules;

use std::fmt;

pub use action::Action;
pub use names::OpeningName;
pub use rules::OpeningRule;
use rules::{Step, Zone};

use crate::{Board, CellSet, Color, say};

/// Why an opening cannot begin, or cannot go on like this.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OpeningError(String);

/// What is asked of a player in an opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// Place the stone that is due, which may be the other player's.
    Place,
    /// Stay or swap, or where the rule has a third way, ask for more.
    Choose,
    /// Say how many fifth moves are to be offered.
    Declare,
    /// Mark one more fifth move.
    Offer,
    /// Play one of those that were marked.
    Keep,
}

/// The first moves of a game under an [`OpeningRule`].
///
/// Players go by the colour that they hold just now, and the one who starts holds Black.
///
/// ```
/// use wuzi_board::opening::{Action, Opening, OpeningRule};
/// use wuzi_board::{Board, Color};
///
/// let mut opening = Opening::new(OpeningRule::Swap2, &Board::from_text(15, "standard".parse()?, "h8i9d4")?)?;
/// assert_eq!(opening.actor(), Some(Color::White));
/// opening.act(Action::Swap)?;
/// assert_eq!((opening.actor(), opening.to_string()), (None, "swap2 h8 i9 d4 swap".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Opening {
    rule: OpeningRule,
    board: Board,
    /// Those still to come.
    steps: &'static [(Color, Step)],
    fifths: Option<usize>,
    offers: CellSet,
    actions: Vec<Action>,
}

impl Opening {
    /// An opening whose first stones are this board's moves, if it has any.
    pub fn new(rule: OpeningRule, board: &Board) -> Result<Opening, OpeningError> {
        let (start, least) = (board.start(), rule.least_size());
        if board.size() < least {
            return Err(OpeningError(say!("{rule} needs a board of {least}x{least} or more", rule, least)));
        } else if start.stone_count() > 0 || start.to_move() == Color::White {
            return Err(OpeningError(say!("{rule} starts from an empty board", rule)));
        } else if board.ply() > board.stone_count() {
            return Err(OpeningError(say!("nobody may pass under {rule}", rule)));
        }
        let (fifths, offers) = ((rule == OpeningRule::Rif).then_some(2), CellSet::EMPTY);
        let mut opening =
            Opening { rule, board: start, steps: rule.steps(), fifths, offers, actions: Vec::new() };
        board.moves().into_iter().try_for_each(|cell| opening.act(Action::Stone(cell)).map(drop))?;
        Ok(opening)
    }

    /// Reads what `Display` writes, for a board of this one's size and rule.
    pub fn from_text(text: &str, like: &Board) -> Result<Opening, OpeningError> {
        let mut words = text.split_whitespace();
        let mut opening = Opening::new(words.next().unwrap_or_default().parse()?, &like.start())?;
        words.try_for_each(|word| opening.act(word.parse()?).map(drop))?;
        Ok(opening)
    }

    /// The stones so far. Offers are not among them.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Who must act, until the opening is over.
    pub fn actor(&self) -> Option<Color> {
        Some(self.steps.first()?.0)
    }

    /// What that player must do.
    pub fn task(&self) -> Option<Task> {
        Some(match self.steps.first()?.1 {
            Step::Place(_) => Task::Place,
            Step::Choose { .. } => Task::Choose,
            Step::Declare { .. } => Task::Declare,
            Step::Offer => Task::Offer,
            Step::Keep => Task::Keep,
        })
    }

    /// How many fifth moves Black offers, once that is settled.
    pub fn fifths(&self) -> Option<usize> {
        self.fifths
    }

    /// The fifth moves that are marked, until one is kept.
    pub fn offers(&self) -> CellSet {
        self.offers
    }

    /// Whether the player who started now holds White.
    pub fn is_swapped(&self) -> bool {
        self.actions.iter().filter(|&&action| action == Action::Swap).count() % 2 == 1
    }

    /// The cells that [`Action::Stone`] may name.
    pub fn cells(&self) -> CellSet {
        let (board, empty) = (&self.board, self.board.empty_cells());
        match self.steps.first() {
            Some((_, Step::Place(zone))) => {
                empty.iter().filter(|cell| zone.holds(cell.distance(board.center()))).collect()
            }
            Some((_, Step::Offer)) => self.offers.iter().fold(empty, |cells, it| cells - board.twins(it)),
            Some((_, Step::Keep)) => self.offers,
            _ => CellSet::EMPTY,
        }
    }

    /// Everything that may be done now.
    pub fn choices(&self) -> Vec<Action> {
        match self.steps.first() {
            Some((_, Step::Choose { more: [] })) => vec![Action::Stay, Action::Swap],
            Some((_, Step::Choose { .. })) => vec![Action::Stay, Action::Swap, Action::More],
            Some(&(_, Step::Declare { most })) => (1..=self.most_fifths(most)).map(Action::Declare).collect(),
            _ => self.cells().iter().map(Action::Stone).collect(),
        }
    }

    /// Four stones have at most one mirror, so half the empty cells are surely distinct.
    fn most_fifths(&self, most: usize) -> usize {
        most.min((self.board.cells().len() - 4) / 2)
    }

    /// Takes the next step, and tells of it in a sentence. One that is refused changes nothing.
    pub fn act(&mut self, action: Action) -> Result<String, OpeningError> {
        let Some((&(actor, step), rest)) = self.steps.split_first() else {
            return Err(OpeningError(say!("the opening is over, so there is no place for {action}", action)));
        };
        if !self.choices().contains(&action) {
            let prompt = self.prompt().unwrap_or_default();
            return Err(OpeningError(say!("{action} is not allowed now: {prompt}", action, prompt)));
        }
        self.actions.push(action);
        let before = std::mem::replace(&mut self.steps, rest);
        Ok(match (action, step) {
            (Action::Stone(cell), Step::Offer) if self.fifths > Some(1) => {
                self.offers.insert(cell);
                self.steps = if Some(self.offers.len()) < self.fifths { before } else { rest };
                say!("{actor} offers {cell}.", actor, cell)
            }
            (Action::Stone(cell), _) => {
                self.board.make(cell);
                self.offers = CellSet::EMPTY;
                // A single offer leaves nothing to choose.
                self.steps = if step == Step::Offer { &[] } else { rest };
                match step {
                    Step::Keep => say!("{actor} keeps {cell}.", actor, cell),
                    _ => say!("{actor} places {cell}.", actor, cell),
                }
            }
            (Action::Declare(count), _) => {
                self.fifths = Some(count);
                say!("{actor} declares {count}.", actor, count)
            }
            (Action::More, Step::Choose { more }) => {
                self.steps = more;
                if self.rule == OpeningRule::Swap2 {
                    say!("{actor} will add two stones.", actor)
                } else {
                    self.fifths = Some(10);
                    say!("{actor} will offer ten fifth moves.", actor)
                }
            }
            (Action::Swap, _) => say!("{actor} swaps, and is now {other}.", actor, other = !actor),
            _ => say!("{actor} does not swap.", actor),
        })
    }

    /// Takes the last action back.
    pub fn undo(&mut self) -> Option<Action> {
        let (&last, earlier) = self.actions.split_last()?;
        let mut before = Opening::new(self.rule, &self.board.start()).ok()?;
        earlier.iter().try_for_each(|&action| before.act(action).map(drop)).ok()?;
        *self = before;
        Some(last)
    }

    /// Who must do what, in a sentence.
    pub fn prompt(&self) -> Option<String> {
        let (&(actor, step), count) = (self.steps.first()?, self.fifths.unwrap_or_default());
        Some(match step {
            Step::Place(zone) => {
                let zone = match zone {
                    Zone::Anywhere => say!("anywhere"),
                    Zone::Within(0) => say!("on {cell}", cell = self.board.center()),
                    Zone::Within(reach) => say!("in the central {width}x{width}", width = 2 * reach + 1),
                    Zone::Beyond(reach) => say!("outside the central {width}x{width}", width = 2 * reach + 1),
                };
                let (number, color) = (self.board.ply() + 1, self.board.to_move());
                say!("{actor} places move {number}, a stone for {color}, {zone}.", actor, number, color, zone)
            }
            Step::Choose { more: [] } if count > 0 => {
                say!("{actor} may stay or swap. Fifth moves to offer: {count}.", actor, count)
            }
            Step::Choose { more: [] } => say!("{actor} may stay or swap.", actor),
            Step::Choose { .. } if self.rule == OpeningRule::Swap2 => {
                say!("{actor} may stay, swap, or add two more stones.", actor)
            }
            Step::Choose { .. } => say!("{actor} may stay, swap, or offer more: ten fifth moves.", actor),
            Step::Declare { most } => {
                say!(
                    "{actor} declares the number of fifth moves, 1 to {most}.",
                    actor,
                    most = self.most_fifths(most)
                )
            }
            Step::Offer => say!(
                "{actor} offers fifth move {number} of {count}, which may not mirror another.",
                actor,
                count,
                number = self.offers.len() + 1
            ),
            Step::Keep => {
                let cells = Vec::from_iter(self.offers.iter().map(|cell| cell.to_string())).join(" ");
                say!("{actor} keeps one fifth move: {cells}.", actor, cells)
            }
        })
    }

    /// Whether a game is this opening as it stands or, once that is over, has gone on from it.
    pub fn leads_to(&self, game: &Board) -> bool {
        game.turns().starts_with(&self.board.turns())
            && (self.steps.is_empty() || game.ply() == self.board.ply())
    }
}

/// The rule and every action: `rif h8 h9 h6 swap h10 g7 g8 g7`.
impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.rule)?;
        self.actions.iter().try_for_each(|action| write!(f, " {action}"))
    }
}
