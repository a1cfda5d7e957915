//! The players of a match as they will play: levels spelt out, and the match's own options dealt out.

use wuzi_evaluators::SetupError;
use wuzi_search::{Engine, Player, ReadyPlayer, Registry};

use super::Match;
use super::entrant::Kind;

impl Match {
    /// A shared option that none of the players it is left to can take is refused.
    pub(super) fn resolved(&self, registry: &Registry) -> Result<Match, SetupError> {
        let mut plan = self.clone();
        let built_in = plan.entrants.iter_mut().filter(|it| !it.is_yardstick).filter_map(|entrant| {
            match &mut entrant.kind {
                Kind::BuiltIn(player) | Kind::Hosted(player) => Some(player),
                Kind::Outside(_) => None,
            }
        });
        let mut players: Vec<&mut Player> = built_in.collect();
        for player in &mut players {
            **player = registry.resolve(player)?.spec().clone();
        }

        let (rule, size) = (self.conditions.rule, self.conditions.size);
        for setting in settings(registry.resolve(&self.conditions.shared)?.spec()) {
            let (mut is_taken, mut refusal) = (false, None);
            for player in &mut players {
                let offered = registry.resolve(&player.clone().or(&setting))?;
                match Engine::new(registry, &stand_in(&offered), rule, size) {
                    Ok(_) => (**player, is_taken) = (offered.spec().clone(), true),
                    Err(error) => refusal = refusal.or(Some(error)),
                }
            }
            if !is_taken {
                let key = setting.options().iter().next().map_or("search", |(key, _)| key).into();
                let outside =
                    SetupError::UnknownOption { key, subject: "an outside engine".into(), known: vec![] };
                return Err(refusal.unwrap_or(outside));
            }
        }
        for player in players {
            *player = player.clone().with_searcher(registry.resolve(player)?.searcher());
        }
        Ok(plan)
    }
}

/// The same search with no Python in it, so that its options can be checked without running anybody's code.
pub(super) fn stand_in(player: &ReadyPlayer) -> Player {
    let spec = player.spec().clone().with_searcher(player.searcher());
    if !spec.runs_python() {
        return spec;
    }
    // What is left of a mix is still one.
    let evaluator = if spec.script().is_some() { "points" } else { player.evaluator() };
    let keys = player.spec().parts().map(|(key, _)| key).chain(["script", "weights"]);
    keys.fold(spec.with_evaluator(evaluator), Player::without_option)
}

/// The searcher, and then each option, as a player that says nothing else.
fn settings(shared: &Player) -> impl Iterator<Item = Player> {
    let options = shared.options().iter().map(|(key, value)| {
        let setting = Player::default().with_option(key, value);
        shared.contents(key).into_iter().fold(setting, |setting, file| setting.with_contents(key, file))
    });
    shared.searcher().map(|kind| Player::default().with_searcher(kind.clone())).into_iter().chain(options)
}
