//! The players of a match as they will play: levels spelt out, and the match's own options dealt out.

use wuzi_evaluators::{Registry, SetupError};
use wuzi_search::{Engine, Player};
use wuzi_support::Word;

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
        players.iter_mut().for_each(|player| **player = player.resolved(registry));

        let (rule, size) = (self.conditions.rule, self.conditions.size);
        for setting in settings(self.conditions.shared.word()) {
            let (mut is_taken, mut refusal) = (false, None);
            for player in &mut players {
                let offered =
                    player.clone().with_evaluator(player.evaluator()).or(&setting).resolved(registry);
                match Engine::new(registry, &stand_in(&offered), rule, size) {
                    Ok(_) => (**player, is_taken) = (offered, true),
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
        Ok(plan)
    }
}

/// The same search with no Python in it, so that its options can be checked without running anybody's code.
pub(super) fn stand_in(player: &Player) -> Player {
    let mut word = player.word().clone();
    if word.script_file().is_some() {
        (word.name, word.weights, word.searcher) = (Some("points".into()), None, Some(player.searcher()));
        ["script", "weights"].into_iter().for_each(|key| _ = word.options.remove(key));
        return word.into();
    }
    player.clone()
}

/// The searcher, and then each option, as a player that says nothing else.
fn settings(shared: &Word) -> impl Iterator<Item = Player> {
    let options = shared.options.iter().map(|(key, value)| {
        let weights = shared.weights.clone().filter(|_| key == "weights");
        Player::from(Word { weights, book: shared.book.clone().filter(|_| key == "book"), ..Word::default() })
            .with_option(key, value)
    });
    shared.searcher.map(|searcher| Player::default().with_searcher(searcher)).into_iter().chain(options)
}
