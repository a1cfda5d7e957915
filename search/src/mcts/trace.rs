//! A record of the real tree as it grows. It serialises as the JSON of `wuzi trace`.

use std::cmp::Reverse;

use serde::Serialize;
use wuzi_board::CellSet;
use wuzi_evaluators::{Evaluator, Options, Score};

use super::game::{Decided, Game, Leaf};
use super::node::Node;
use super::position::Position;
use super::selection::{Claim, Formula};
use super::settings::{Flavour, Settings};
use super::simulation::Tree;
use super::typed::Typed;
use crate::limits::MAX_DEPTH;
use crate::trace::{Recording, Subject, TraceError, Tracer, letter};
use crate::{Clock, ReadyPlayer, SearchError};

const SIMULATIONS: u64 = 12;
const MOST_SIMULATIONS: u64 = 10_000_000;
/// About √2, for which UCB1 is proved to converge. Gomoku is played better with less.
const TEXTBOOK_C: f32 = 1.4;
/// A selection lists so many of the highest claims.
const CHOICES_LISTED: usize = 4;

/// A Monte Carlo tree search. A move is a cell, or in a typed tree a letter for the child's place.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MctsTrace {
    /// The mean of the move that it would play, as a score. In a typed tree that is MAX's.
    pub value: Score,
    /// How many simulations it ran. Each evaluates one leaf.
    pub leaves: u64,
    /// PUCT if true, UCB1 if false.
    pub priors: bool,
    /// The formula's weight on exploration.
    pub c: f32,
    /// The move that it would play, and the line that it expects.
    pub pv: Vec<String>,
    /// The most visited part of the tree, at the end.
    pub tree: MctsNode,
    /// The first so many, in order.
    pub simulations: Vec<Simulation>,
}

/// What a node knows, for the player who moved there.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Tally {
    /// The move that leads there; empty at the root.
    #[serde(rename = "move")]
    pub name: String,
    /// The simulations that came through it.
    pub visits: u32,
    /// Their mean value, from 0 to 1.
    pub mean: f32,
    /// That move's share of the policy.
    pub prior: f32,
    /// Plies from that move to the winning stone, once the game is decided: negative if it loses.
    pub win_in: Option<i32>,
}

/// A node, and those below it.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct MctsNode {
    /// What it knows.
    #[serde(flatten)]
    pub tally: Tally,
    /// In the order in which they were first tried.
    pub children: Vec<MctsNode>,
}

/// The four steps, once.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Simulation {
    /// One for each node on the way down.
    pub selections: Vec<Selection>,
    /// The random moves from the leaf, if a playout gave its value.
    pub playout: Vec<String>,
    /// The leaf's value for the side that moves at the root.
    pub value: f32,
    /// The nodes on its way, below the root, once that value is backed up.
    pub path: Vec<Tally>,
}

/// The choice at one node.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Selection {
    /// N: the node's visits so far.
    pub visits: u32,
    /// The one that is taken, and then the highest few of the others.
    pub choices: Vec<Choice>,
    /// Whether that move is taken because its epoch has not ended, whatever the formula says.
    pub in_epoch: bool,
}

/// One move's arithmetic.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    #[serde(rename = "move")]
    pub name: String,
    /// n: its visits so far.
    pub visits: u32,
    /// Q: its mean value for the side that chooses, or under PUCT the first-play value.
    pub mean: f32,
    /// P: its share of the policy.
    pub prior: f32,
    /// The formula's second term. None is infinite: UCB1 of an untried move.
    pub bonus: Option<f32>,
}

impl MctsNode {
    /// Takes in one more simulation, so that the tree can be shown as it was at each.
    pub fn grow(&mut self, simulation: &Simulation) {
        self.tally.visits += 1;
        simulation.path.iter().fold(self, |node, tally| {
            let place = node.children.iter().position(|it| it.tally.name == tally.name);
            let place = place.unwrap_or(node.children.len());
            node.children.resize_with(node.children.len().max(place + 1), MctsNode::default);
            node.children[place].tally = tally.clone();
            &mut node.children[place]
        });
    }
}

pub(super) fn record(
    tracer: &Tracer,
    player: &ReadyPlayer,
    subject: Subject,
    flavour: Flavour,
) -> Result<Recording, TraceError> {
    let mut options = player.spec().options().clone();
    let plan = |options: &mut Options, subject: &str| {
        let settings = Settings { batch: Some(1), ..Settings::read(options, flavour)? };
        let simulations = options.number("nodes", 1..=MOST_SIMULATIONS)?.unwrap_or(SIMULATIONS);
        let depth = options.number("depth", 1..=MAX_DEPTH)?.unwrap_or(MAX_DEPTH) as usize;
        options.number("threads", 1..=1)?;
        options.number("batch", 1..=1)?;
        options.finish(&format!("a trace of {subject}")).map(|()| Plan {
            tracer,
            settings,
            simulations,
            depth,
        })
    };
    let trace = match subject {
        Subject::Position(board) => {
            let mut evaluator = player.make_evaluator(board.rule(), board.size(), &mut options)?;
            let plan = plan(&mut options, &format!("{}:{}", player.evaluator(), player.searcher()))?;
            board.outcome().map_or(Ok(()), |outcome| Err(SearchError::GameOver(outcome)))?;
            evaluator.reset(board);
            let game = Position::new(board, &mut evaluator, plan.settings, CellSet::EMPTY);
            plan.run(game, |cell| cell.to_string(), Position::score_of)
        }
        Subject::Tree(tree, root) => {
            if let Some(key) = ["leaf", "tactics"].into_iter().find(|key| options.peek(key).is_some()) {
                return Err(TraceError::NotForATree(key.into()));
            }
            if options.peek("c").is_none() {
                options.set("c", TEXTBOOK_C);
            }
            let plan = plan(&mut options, "a typed tree")?;
            let game = Typed::new(tree, root, plan.settings.seed.unwrap_or(0));
            plan.run(game, letter, Typed::score_of)
        }
    };
    trace.map(Recording::Mcts)
}

struct Plan<'a> {
    tracer: &'a Tracer,
    settings: Settings,
    simulations: u64,
    depth: usize,
}

/// A game that remembers its last leaf's value and playout.
struct Watched<G: Game> {
    game: G,
    last: (f32, Vec<G::Move>),
}

impl<G: Game> Game for Watched<G> {
    type Move = G::Move;

    fn evaluate(&mut self, lines: &[Vec<G::Move>]) -> Vec<Leaf<G::Move>> {
        let mut leaves = self.game.evaluate(lines);
        self.last = (leaves[0].value, std::mem::take(&mut leaves[0].playout));
        leaves
    }

    fn remember(&mut self, line: &[G::Move], result: Decided) {
        self.game.remember(line, result);
    }
}

type Namer<M> = fn(M) -> String;

impl Plan<'_> {
    fn run<G: Game>(
        &self,
        game: G,
        name: Namer<G::Move>,
        score_of: fn(&G, f32) -> Score,
    ) -> Result<MctsTrace, TraceError> {
        let (mut game, formula) = (Watched { game, last: Default::default() }, self.settings.formula);
        let mut tree = Tree::new(&mut game, Node::default(), &self.settings, self.depth);
        if tree.root.moves.is_empty() {
            return Err(TraceError::NoChoice);
        }
        let (mut clock, mut simulations) = (Clock::start(&self.tracer.request), Vec::new());
        while clock.nodes() < self.simulations && tree.root.decided.is_none() {
            if clock.tick() {
                return Err(TraceError::Stopped(clock.nodes()));
            } else if simulations.len() < self.tracer.max_nodes {
                simulations.push(watch(&mut tree, &mut game, name));
            } else {
                tree.simulate(&mut game, 1);
            }
        }
        let (root, best) = (&tree.root, tree.root.ranking()[0]);
        let (Formula::Ucb1 { c } | Formula::Puct { c, .. }) = formula;
        let own = Tally { visits: root.visits, mean: root.mean(), prior: 1.0, ..Tally::default() };
        Ok(MctsTrace {
            value: super::searcher::score(root, best, |mean| score_of(&game.game, mean)),
            leaves: clock.nodes(),
            priors: self.settings.flavour.priors,
            c,
            pv: root.line(best).into_iter().map(name).collect(),
            tree: shown(root, own, least_visits_shown(root, self.tracer.max_nodes), name),
            simulations,
        })
    }
}

/// Runs one simulation. Selecting changes nothing, so it can be done beforehand to see the way.
fn watch<G: Game>(tree: &mut Tree<G::Move>, game: &mut Watched<G>, name: Namer<G::Move>) -> Simulation {
    let path = tree.select();
    let selection = |(node, taken): (&Node<G::Move>, usize)| {
        let mut claims = Vec::from_iter(tree.formula.claims(node));
        claims.sort_by(|a, b| b.total().total_cmp(&a.total()));
        claims.sort_by_key(|it| it.index != taken);
        let choice = |Claim { index, mean, bonus }| Choice {
            name: name(node.moves[index].action),
            visits: node.children.get(index).map_or(0, |child| child.visits),
            mean,
            prior: node.moves[index].prior,
            bonus: bonus.is_finite().then_some(bonus),
        };
        Selection {
            visits: node.visits,
            choices: claims.into_iter().take(CHOICES_LISTED).map(choice).collect(),
            in_epoch: node.in_epoch().is_some(),
        }
    };
    let selections = tree.root.along(&path).map(selection).collect();
    tree.simulate(game, 1);
    let (value, playout) = std::mem::take(&mut game.last);
    Simulation {
        selections,
        playout: playout.into_iter().map(name).collect(),
        value: if path.len().is_multiple_of(2) { value } else { 1.0 - value },
        path: tree.root.along(&path).filter_map(|(node, index)| tally(node, index, name)).collect(),
    }
}

fn tally<M: Copy>(parent: &Node<M>, index: usize, name: Namer<M>) -> Option<Tally> {
    let (node, edge) = (parent.children.get(index)?, parent.moves[index]);
    let win_in = node.decided.map(|it| it.one_ply_earlier().win_in());
    Some(Tally { name: name(edge.action), visits: node.visits, mean: node.mean(), prior: edge.prior, win_in })
}

fn shown<M: Copy>(node: &Node<M>, own: Tally, least_visits: u32, name: Namer<M>) -> MctsNode {
    let children = node.children.iter().enumerate().filter(|(_, child)| child.visits >= least_visits);
    let child = |(index, child)| Some(shown(child, tally(node, index, name)?, least_visits, name));
    MctsNode { tally: own, children: children.filter_map(child).collect() }
}

/// The fewest visits that leave no more than so many nodes below the root.
fn least_visits_shown<M>(root: &Node<M>, max_nodes: usize) -> u32 {
    let (mut visits, mut waiting) = (Vec::new(), Vec::from_iter(&root.children));
    while let Some(node) = waiting.pop() {
        visits.push(Reverse(node.visits));
        waiting.extend(&node.children);
    }
    visits.sort_unstable();
    visits.get(max_nodes).map_or(0, |first_left_out| first_left_out.0 + 1)
}
