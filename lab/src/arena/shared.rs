//! The players of a match as they will play: levels spelt out, and the match's own options dealt out.

use wuzi_evaluators::SetupError;
use wuzi_search::{Player, Registry};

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
                match offered.without_python(registry).and_then(|it| it.engine(rule, size)) {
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
        // A Python file may have come with the shared options. An object has no source, and stays in this process.
        let shared = registry.resolve(&self.conditions.shared)?;
        let is_a_file = shared.spec().contents("search").is_some_and(|source| !source.is_empty());
        for entrant in plan.entrants.iter_mut().filter(|_| is_a_file) {
            if let Kind::BuiltIn(player) = &entrant.kind
                && player.search_script() == shared.spec().search_script()
            {
                entrant.kind = Kind::Hosted(player.clone());
            }
        }
        Ok(plan)
    }
}

/// The searcher, and then each option, as a player that says nothing else.
fn settings(shared: &Player) -> impl Iterator<Item = Player> {
    let with_file = |setting: Player, key| {
        shared.contents(key).into_iter().fold(setting, |it, file| it.with_contents(key, file))
    };
    let options = shared
        .options()
        .iter()
        .map(move |(key, value)| with_file(Player::default().with_option(key, value), key));
    let searcher =
        shared.searcher().map(|kind| with_file(Player::default().with_searcher(kind.clone()), "search"));
    searcher.into_iter().chain(options)
}
