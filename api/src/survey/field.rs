//! Who takes part in a survey.

use wuzi_evaluators::combined::MIX;
use wuzi_lab::arena::Entrant;
use wuzi_search::{Level, Player, ReadyPlayer, Registry, SearcherKind, TableUse};

use super::{Place, Survey};
use crate::Result;

const SMALL_SEARCH: u64 = 2000;

pub(super) struct Field {
    pub evaluators: Vec<Player>,
    pub players: Vec<(Entrant, Place)>,
}

impl Field {
    pub fn of(survey: &Survey, registry: &Registry) -> Result<Field> {
        let is_whole = |it: &Player| it.is_a_search() || it.evaluator().parse::<Level>().is_ok();
        let (guests, named): (Vec<Player>, _) = survey.evaluators.iter().cloned().partition(is_whole);
        // A blend is no approach of its own.
        let all =
            registry.names().filter(|name| *name != MIX).map(|name| Player::default().with_evaluator(name));
        let evaluators = chosen(named, all, |it| Registry::built_in().summary(&it.label()).is_some());
        let searchers = chosen(
            survey.searchers.clone(),
            registry.searchers().map(|it| it.0.into()),
            SearcherKind::is_built_in,
        );
        let mut budgets = survey.budgets.clone();
        budgets.sort_unstable();
        budgets.dedup();

        let mut field = Field { evaluators: evaluators.clone(), players: Vec::new() };
        for searcher in searchers {
            let alone = Player::default().with_searcher(searcher.clone());
            let can = registry.resolve(&alone)?.capabilities().clone();
            let limits =
                if can.looks_ahead { Vec::from_iter(budgets.iter().copied().map(Some)) } else { vec![None] };
            for nodes in limits {
                let limited = |player: Player| {
                    nodes.into_iter().fold(player, |it, nodes| it.with_option("nodes", nodes))
                };
                if !can.asks_evaluator {
                    let name =
                        nodes.map_or(format!(":{searcher}"), |nodes| format!(":{searcher},nodes={nodes}"));
                    field.add(name, &registry.resolve(&limited(alone.clone()))?, None, nodes);
                    continue;
                }
                for evaluator in &evaluators {
                    let player = limited(evaluator.clone().with_searcher(searcher.clone()));
                    // Python is hundreds of times slower, so it searches as little as it can unless that is asked for.
                    if !evaluator.evaluates_in_python()
                        || nodes.is_none()
                        || survey.searchers.contains(&searcher)
                        || nodes == Some(budgets[0]) && registry.resolve(evaluator)?.searcher() == searcher
                    {
                        field.add(
                            player.label(),
                            &registry.resolve(&player)?,
                            Some(evaluator.label()),
                            nodes,
                        );
                    }
                }
            }
        }
        for guest in guests {
            let place = field.add(guest.label(), &registry.resolve(&guest)?, None, None);
            place.is_guest = true;
        }
        Ok(field)
    }

    fn add(
        &mut self,
        name: String,
        player: &ReadyPlayer,
        evaluator: Option<String>,
        nodes: Option<u64>,
    ) -> &mut Place {
        let (searcher, order) = (player.searcher().label(), self.players.len());
        // To clear a large table would take longer than so short a game.
        let is_small =
            nodes.is_some_and(|nodes| nodes <= SMALL_SEARCH) && player.capabilities().table == TableUse::Game;
        let spec =
            if is_small { player.spec().clone().with_option("hash", 2) } else { player.spec().clone() };
        let entrant = Entrant::hosted(spec).with_name(&name);
        &mut self.players.push_mut((entrant, Place { evaluator, searcher, nodes, order, is_guest: false })).1
    }
}

/// Those that are named, and all the others too unless a built-in one is among them. None comes twice.
fn chosen<T: PartialEq>(
    named: Vec<T>,
    all: impl Iterator<Item = T>,
    is_built_in: impl Fn(&T) -> bool,
) -> Vec<T> {
    let (narrows, mut chosen) = (named.iter().any(is_built_in), Vec::new());
    for it in all.filter(|_| !narrows).chain(named) {
        if !chosen.contains(&it) {
            chosen.push(it);
        }
    }
    chosen
}
