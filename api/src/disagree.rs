//! Small positions on which an evaluator's first choice is wrong.

use serde::Serialize;
use wuzi_board::notation::write_moves;
use wuzi_board::{Board, Cell, say};
use wuzi_evaluators::Term;
use wuzi_lab::disagreement::{Disagreement, Hunt};
use wuzi_search::{Player, Registry, Stop};

use crate::compare::judgement;
use crate::draw::style::{FAINT, HEADING, paint};
use crate::draw::svg::{self, Element};
use crate::draw::words::{self, signed};
use crate::draw::{Diagram, layout, terms};
use crate::{Error, Eval, Result};

/// Asks where the evaluators' greedy moves differ and one is wrong; or, of one evaluator, for its blind spots.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Disagree {
    /// The evaluators, with their options and weights.
    pub players: Vec<Player>,
    /// Only its rule and size count.
    pub board: Board,
    /// How many to find. Each differs in kind from the others.
    pub count: usize,
    /// The same seed finds the same positions.
    pub seed: u64,
}

/// What was found, which may be less than was asked for.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Disagreements {
    positions: Vec<Find>,
    #[serde(skip)]
    asked: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Find {
    position: String,
    #[serde(serialize_with = "as_map")]
    #[cfg_attr(feature = "typescript", ts(as = "std::collections::BTreeMap<String, Cell>"))]
    moves: Vec<(String, Cell)>,
    wrong: Vec<String>,
    /// Whether every wrong move is proved to lose.
    proven: bool,
    right: Cell,
    /// For each that is wrong, the largest term of its move.
    #[serde(serialize_with = "as_map")]
    #[cfg_attr(feature = "typescript", ts(as = "std::collections::BTreeMap<String, Term>"))]
    misled_by: Vec<(String, Term)>,
    verdict: Vec<String>,
    #[serde(skip)]
    board: Board,
}

fn as_map<S: serde::Serializer>(
    pairs: &[(String, impl Serialize)],
    to: S,
) -> std::result::Result<S::Ok, S::Error> {
    to.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}

impl Disagree {
    /// Three finds in freestyle on 15x15.
    pub fn new(players: Vec<Player>) -> Disagree {
        Disagree { players, board: Board::default(), count: 3, seed: 1 }
    }

    /// Reports how many it has. Once stopped, it answers with those.
    pub fn ask(
        mut self,
        registry: &Registry,
        stop: &Stop,
        progress: &mut dyn FnMut(usize),
    ) -> Result<Disagreements> {
        for player in self.players.iter_mut().filter(|it| !it.files().is_empty()) {
            *player = registry.resolve(player)?.spec().clone();
        }
        let labels = Vec::from_iter(self.players.iter().map(Player::label));
        if labels.is_empty() || (1..labels.len()).any(|at| labels[..at].contains(&labels[at])) {
            return Err(Error::refused("name one evaluator or more, each by a name of its own"));
        }
        let hunt =
            Hunt::new(registry, &self.players, Board::new(self.board.size(), self.board.rule())?, self.seed)?;
        let finds = hunt.run(self.count, stop, progress).into_iter().map(|it| self.explained(registry, it));
        Ok(Disagreements { positions: finds.collect::<Result<_>>()?, asked: self.count })
    }

    fn explained(&self, registry: &Registry, find: Disagreement) -> Result<Find> {
        let moves = Vec::from_iter(self.players.iter().map(Player::label).zip(find.moves.iter().copied()));
        let (mut wrong, mut misled_by) = (Vec::new(), Vec::new());
        for (player, (name, cell)) in
            self.players.iter().zip(&moves).filter(|(_, it)| find.ruling(it.1).wrong)
        {
            let explanation = Eval { board: find.board.clone(), player: player.clone(), cell: Some(*cell) }
                .ask(registry)?;
            misled_by.extend(
                explanation.terms.into_iter().max_by_key(|it| it.value).map(|term| (name.clone(), term)),
            );
            wrong.push(name.clone());
        }
        let choices = Vec::from_iter(moves.iter().map(|(name, cell)| (&name[..], *cell)));
        Ok(Find {
            position: write_moves(&find.board.moves()),
            proven: find.rulings.iter().filter(|it| it.wrong).all(|it| it.proven),
            right: find.right().cell,
            verdict: judgement::sentences(&find.rulings, &choices, find.board.to_move()),
            board: find.board,
            moves,
            wrong,
            misled_by,
        })
    }
}

impl Find {
    fn diagram(&self) -> Diagram<'_> {
        let others = self.moves.iter().map(|&(_, cell)| cell).filter(|&cell| cell != self.right);
        Diagram::new(&self.board).with_choice(self.right).with_marks(others)
    }

    fn sentences(&self) -> impl Iterator<Item = String> {
        let misled = |(name, term): &(String, Term)| {
            say!("What drew {name}: {term}, {value}.", name, term = term.name, value = signed(term.value))
        };
        self.verdict.iter().cloned().chain(self.misled_by.iter().map(misled))
    }
}

impl Disagreements {
    /// Each position, who is right, and the term that misled the others.
    pub fn text(&self, columns: usize) -> String {
        let mut parts = Vec::new();
        for (number, find) in (1..).zip(&self.positions) {
            let mut text =
                format!("{}\n{}", paint(HEADING, format!("{number}. {}", find.position)), find.diagram());
            text += &layout::paragraphs(&find.verdict, columns);
            for (name, term) in &find.misled_by {
                text += &format!(
                    "{}\n{}",
                    say!("What drew {name}:", name),
                    terms::table(std::slice::from_ref(term), columns)
                );
            }
            parts.push(text);
        }
        if !parts.is_empty() {
            let all = self.positions.iter().flat_map(|it| &it.misled_by).map(|(_, term)| term);
            parts.push(
                paint(FAINT, say!("[*] the right move; * the others")) + "\n" + &terms::legend(all, columns),
            );
        }
        if self.positions.len() < self.asked {
            let (found, asked) = (self.positions.len(), self.asked);
            parts.push(say!("Found {found} of {asked}. Another --seed may find more.", found, asked) + "\n");
        }
        parts.join("\n")
    }

    /// The same, side by side.
    pub fn svg(&self) -> String {
        const MARGIN: f64 = 28.0;
        const SIZE: f64 = 19.0;
        let (mut left, mut height, mut body) = (MARGIN, 0.0_f64, Vec::new());
        for find in &self.positions {
            let (diagram, mut y) = (find.diagram(), MARGIN + SIZE);
            let side = diagram.picture_size();
            body.push(Element::text(left, y, SIZE, words::caption(&find.board)).bold());
            body.push(diagram.picture(left, y + SIZE));
            y += side + SIZE;
            for line in find.sentences().flat_map(|it| layout::wrap(&it, (side / (0.55 * SIZE)) as usize)) {
                y += 1.4 * SIZE;
                body.push(Element::text(left, y, SIZE, line));
            }
            (left, height) = (left + side + MARGIN, height.max(y));
        }
        svg::document(left, height + MARGIN, "Where the evaluators go wrong", body)
    }
}
