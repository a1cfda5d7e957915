//! The search as a player: how long to go on, what to answer, and what to keep for the next move.

use wuzi_board::{Board, Cell};
use wuzi_evaluators::Score;
use wuzi_evaluators::score::win_at;

use super::cache::Cache;
use super::node::Node;
use super::position::Position;
use super::settings::Settings;
use super::simulation::Tree;
use crate::{Report, Search, Searcher, Variation, Visits};

/// A depth only keeps the tree from growing deeper, so a search that has no other limit ends here.
const DEFAULT_SIMULATIONS: u64 = 10_000;
/// A node counts its visits in 32 bits.
const MOST_VISITS: u32 = 1 << 31;
/// Progress is shown after so many simulations, and then each time that they have doubled.
const FIRST_REPORT: u64 = 1024;

pub(super) struct Mcts {
    settings: Settings,
    /// The last search's position and tree.
    kept: Option<(Board, Node<Cell>)>,
    cache: Cache,
}

impl Mcts {
    pub fn new(settings: Settings) -> Mcts {
        Mcts { settings, kept: None, cache: Cache::default() }
    }

    /// The part of the last tree that the game has come to.
    fn subtree(&mut self, now: &Board) -> Option<Node<Cell>> {
        let (mut board, mut node) = self.kept.take()?;
        while board.key() != now.key() {
            let mut tried = node.moves.iter().take(node.children.len());
            let played = tried.position(|edge| now.stone(edge.action) == Some(board.to_move()))?;
            board.make(node.moves[played].action);
            node = node.children.swap_remove(played);
        }
        Some(node)
    }
}

impl Searcher for Mcts {
    fn clear(&mut self) {
        *self = Mcts::new(self.settings);
    }

    fn search(&mut self, search: &mut Search) -> Report {
        let (settings, limits, max_depth) = (self.settings, search.request.limits, search.max_depth());
        let keeps_tree = settings.hash_mb > 0 && search.request.banned.is_empty();
        let root = self.subtree(&search.board).filter(|_| keeps_tree).unwrap_or_default();
        let is_timed = limits.time.or(limits.time_left).is_some();
        let budget = limits.nodes.unwrap_or(if is_timed { u64::MAX } else { DEFAULT_SIMULATIONS });

        // The evaluator is lent to the game, and the rest of the search is still needed for its reports.
        let evaluators = std::mem::take(&mut search.evaluators);
        let mut game = Position::new(&search.board, &mut evaluators[0], settings, search.request.banned);
        game.cache = std::mem::take(&mut self.cache);
        let mut tree = Tree::new(&mut game, root, &settings, max_depth as usize);
        let nothing_to_choose = tree.root.moves.len() == 1 && limits.time_left.is_some();
        let (batch, mut next_report) = (game.batch() as u64, FIRST_REPORT);
        while tree.root.decided.is_none() && tree.root.visits < MOST_VISITS && search.clock.nodes() < budget {
            for _ in 0..tree.simulate(&mut game, batch.min(budget - search.clock.nodes()) as usize) {
                search.clock.tick();
            }
            if search.clock.expired() || search.clock.has_used(1.0) || nothing_to_choose {
                break;
            } else if search.clock.nodes() >= next_report {
                next_report *= 2;
                self.report(search, &tree.root, &game);
            }
        }
        let report = self.report(search, &tree.root, &game);
        self.kept = keeps_tree.then(|| (search.board.clone().into_owned(), tree.root));
        if keeps_tree {
            self.cache = game.cache;
        }
        report
    }
}

impl Mcts {
    fn report(&self, search: &mut Search, root: &Node<Cell>, game: &Position) -> Report {
        let variation = |index: usize| {
            let child = root.children.get(index);
            // Where every move loses, that is also a claim about the moves that are no candidates.
            let lost = root.decided.filter(|it| !it.is_win);
            let proven = lost.or(child.and_then(|it| it.decided)).is_some_and(|it| it.proven);
            let score = score(root, index, |mean| game.score_of(mean));
            Variation::new(root.line(index), score, proven).with_visits(Visits {
                visits: child.map_or(0, |it| it.visits),
                mean: child.map(Node::mean),
                prior: self.settings.flavour.priors.then_some(root.moves[index].prior),
            })
        };
        let variations =
            Vec::from_iter(root.ranking().into_iter().take(search.request.multipv).map(variation));
        search.report(variations[0].pv().len() as u32, variations)
    }
}

/// Of one of the root's moves. An untried one is given the mean of all.
pub(super) fn score<M: Copy>(root: &Node<M>, index: usize, of_mean: impl Fn(f32) -> Score) -> Score {
    let child = root.children.get(index);
    match child.and_then(|it| it.decided).map(|it| it.one_ply_earlier()) {
        Some(decided) => decided.win_in().signum() * win_at(decided.plies.into()),
        None => of_mean(child.map_or(1.0 - root.mean(), Node::mean)),
    }
}
