//! A search's own tree beside the right one, with their first difference. It serialises as the JSON of `wuzi trace`.

use serde::Serialize;
use wuzi_board::{CellSet, say};
use wuzi_evaluators::{Evaluator, Score};

use super::game::Visit;
use super::run::Run;
use super::searcher::score_of;
use super::{Failure, Game, Misuse, Textbook};
use crate::limits::MAX_DEPTH;
use crate::textbook::Settings;
use crate::trace::{Recording, Side, Subject, TraceError, Tracer};
use crate::{Clock, Limits, ReadyPlayer, SearchError};

/// Each is recorded.
const MOST_NODES: u64 = 500_000;

/// Two searches of one game. Every value is MAX's.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Contrast {
    /// What the search found.
    #[serde(flatten)]
    pub own: Outcome,
    /// What it is held against.
    #[serde(rename = "as")]
    pub textbook: Textbook,
    /// What that finds, with the moves in the same order.
    pub right: Outcome,
    /// The first thing that is wrong, in words.
    pub difference: Option<String>,
    /// The nodes of both.
    pub tree: ContrastNode,
    /// Whether branches away from the difference are left out, to bound the size.
    pub truncated: bool,
}

/// What one search found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// None if it failed.
    pub value: Option<Score>,
    /// A cell, or in a typed tree a letter.
    #[serde(rename = "move")]
    pub choice: Option<String>,
    /// How many leaves it visited.
    pub leaves: usize,
}

/// A position that either search visits, or any node of a typed tree.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ContrastNode {
    /// The move that leads here; empty at the root.
    #[serde(rename = "move")]
    pub name: String,
    /// Who is to move.
    pub side: Side,
    /// Of a leaf.
    pub value: Option<Score>,
    /// Whether the search visits it.
    pub visited: bool,
    /// Whether the right one does.
    pub visited_rightly: bool,
    /// Whether it is the first node for which those differ.
    pub differs_first: bool,
    /// In the search's own order.
    pub children: Vec<ContrastNode>,
}

pub(super) fn record(
    tracer: &Tracer,
    player: &ReadyPlayer,
    subject: Subject,
) -> Result<Recording, TraceError> {
    let (mut options, mut request) = (player.spec().options().clone(), tracer.request.clone());
    request.limits = request.limits.tightened(Limits::default().with_nodes(MOST_NODES));
    let depth = options.number("depth", 1..=MAX_DEPTH)?;
    let (mut game, depth, root) = match subject {
        Subject::Tree(tree, _) if tree.height() == 0 => return Err(TraceError::NoChoice),
        Subject::Tree(tree, root) => {
            options
                .iter()
                .find(|it| it.0 != "depth")
                .map_or(Ok(()), |it| Err(TraceError::NotForATree(it.0.into())))?;
            (
                Game::on_tree(tree.clone(), root, Clock::start(&request)),
                depth.or(Some(tree.height() as u32)),
                root,
            )
        }
        Subject::Position(board) => {
            let mut evaluator = player.make_evaluator(board.rule(), board.size(), &mut options)?;
            let settings = Settings::for_any_search(&mut options)?;
            options.finish(&format!("a trace of {}", player.spec().label()))?;
            board.outcome().map_or(Ok(()), |outcome| Err(SearchError::GameOver(outcome)))?;
            evaluator.reset(board);
            let game = Game::on_board(board, evaluator, settings, CellSet::EMPTY, Clock::start(&request));
            (game, depth.or(player.default_limits().depth), Side::Max)
        }
    };
    let mut algorithm = player.algorithm().ok_or_else(|| TraceError::OtherSearcher(player.searcher()))??;
    let run = Run::of(&mut *algorithm, &mut game, depth.unwrap_or(1));
    if run.answer == Err(Failure::Misuse(Misuse::Stopped)) {
        return Err(TraceError::Stopped(run.nodes));
    }
    Ok(Recording::Own(Contrast::of(&run, &mut game, tracer.textbook, root, tracer.max_nodes)))
}

impl Contrast {
    /// With no textbook named, it is minimax if the search visits just what minimax does and alpha-beta would not.
    pub(super) fn of(
        run: &Run,
        game: &mut Game,
        textbook: Option<Textbook>,
        root: Side,
        max_nodes: usize,
    ) -> Contrast {
        let mut is_like = |textbook| run.nearest(game, textbook).record.leaves() == run.record.leaves();
        let guess = || {
            if !is_like(Textbook::AlphaBeta) && is_like(Textbook::Minimax) {
                Textbook::Minimax
            } else {
                Textbook::AlphaBeta
            }
        };
        let textbook = textbook.unwrap_or_else(guess);
        let right = run.nearest(game, textbook);
        let sign = if root == Side::Max { 1 } else { -1 };
        let outcome = |run: &Run| Outcome {
            value: run.value().map(|value| sign * score_of(value)),
            choice: run.answer.as_ref().ok().and_then(|answer| Some(game.name(answer.1?))),
            leaves: run.record.leaves().len(),
        };
        let (own, wanted) = (outcome(run), outcome(&right));
        let mut tree = ContrastNode::of(game, String::new(), root, [Some(&run.record), Some(&right.record)]);
        let first = tree.mark_first_difference();
        let difference = match (&run.answer, first) {
            (Err(failure), _) => Some(failure.to_string()),
            (_, Some((line, true))) => {
                Some(say!("it visits {line}, which {textbook} does not", line, textbook))
            }
            (_, Some((line, false))) => {
                Some(say!("it skips {line}, which {textbook} visits", line, textbook))
            }
            (Ok((value, _)), _) if run.value() != right.value() => {
                let right = wanted.value.unwrap_or_default();
                Some(say!(
                    "it returns {value}, and the value is {right}",
                    value = value * f64::from(sign) + 0.0,
                    right
                ))
            }
            (Ok((_, None)), _) => Some(Misuse::NoMove.to_string()),
            (Ok((_, Some(action))), _) => match run.value_of_move(game) {
                None => Some(Misuse::NotARootMove(*action).to_string()),
                Some(worth) => (Some(worth) != right.value()).then(|| {
                    say!(
                        "it returns the move {name}, which is worth only {worth}",
                        name = game.name(*action),
                        worth = sign * score_of(worth)
                    )
                }),
            },
        };
        let mut plies = tree.height();
        let truncated = tree.size() > max_nodes;
        while tree.size() > max_nodes && plies > 1 {
            plies -= 1;
            tree.cut(plies);
        }
        Contrast { own, textbook, right: wanted, difference, tree, truncated }
    }
}

impl ContrastNode {
    /// `visits` are the search's own and the right one's, of the game's position.
    fn of(game: &mut Game, name: String, side: Side, visits: [Option<&Visit>; 2]) -> ContrastNode {
        let (mut actions, below) =
            (Vec::new(), || visits.into_iter().flatten().flat_map(|visit| &visit.children));
        let unvisited = if game.board().is_none() { game.moves() } else { Vec::new() };
        for action in below().flat_map(|child| child.by).chain(unvisited) {
            actions.extend((!actions.contains(&action)).then_some(action));
        }
        let is_a_leaf =
            actions.is_empty() || visits[0].is_some_and(|it| it.children.is_empty() && it.value.is_some());
        let value = is_a_leaf.then(|| game.evaluate() * if side == Side::Max { 1 } else { -1 });
        let child = |action| {
            let (name, visits) =
                (game.name(action), visits.map(|it| it?.children.iter().find(|it| it.by == Some(action))));
            game.push(action).ok()?;
            let node = ContrastNode::of(game, name, !side, visits);
            game.pop().ok().map(|_| node)
        };
        let [visited, visited_rightly] = visits.map(|it| it.is_some());
        let children = actions.into_iter().filter_map(child).collect();
        ContrastNode { name, side, value, visited, visited_rightly, differs_first: false, children }
    }

    /// Gives the line to it, and whether it is the search that visits it.
    fn mark_first_difference(&mut self) -> Option<(String, bool)> {
        if self.visited != self.visited_rightly {
            self.differs_first = true;
            return Some((self.name.clone(), self.visited));
        }
        let (line, visited) = self.children.iter_mut().find_map(ContrastNode::mark_first_difference)?;
        Some((format!("{} {line}", self.name).trim_start().into(), visited))
    }

    fn size(&self) -> usize {
        1 + self.children.iter().map(ContrastNode::size).sum::<usize>()
    }

    fn height(&self) -> usize {
        self.children.iter().map(|child| 1 + child.height()).max().unwrap_or(0)
    }

    /// Keeps so many plies, and the way to the first difference with the siblings along it.
    fn cut(&mut self, plies: usize) {
        fn leads_to_it(node: &ContrastNode) -> bool {
            node.children.iter().any(|child| child.differs_first || leads_to_it(child))
        }
        if plies == 0 && !leads_to_it(self) {
            self.children.clear();
        }
        self.children.iter_mut().for_each(|child| child.cut(plies.saturating_sub(1)));
    }
}
