//! Who sits where, and changing that in mid-game.

use wuzi_board::Color;
use wuzi_board::text::printable;
use wuzi_search::Level;

use super::Game;
use crate::play::Clock;
use crate::play::bot::{Bot, at_level};

impl Game<'_> {
    pub fn is_human(&self, color: Color) -> bool {
        self.bots[color].is_none()
    }

    /// Whether both sides are engines.
    pub fn is_watched(&self) -> bool {
        !Color::ALL.into_iter().any(|color| self.is_human(color))
    }

    /// "you", "human", "easy (points)" or "rays:greedy".
    pub fn name(&self, color: Color) -> String {
        match &self.bots[color] {
            Some(bot) => match bot.level() {
                Some(level) => format!("{} ({})", level.name(), bot.evaluator()),
                None => printable(&bot.name()),
            },
            None if self.is_human(!color) => "human".into(),
            None => "you".into(),
        }
    }

    /// The evaluator that draws the heat map.
    pub fn evaluator(&self) -> &str {
        self.focus().evaluator()
    }

    /// The next level above the engine's, or below. A player that is no level steps to the middle one.
    pub fn level_beside(&self, is_above: bool) -> Option<Level> {
        match self.focus().level() {
            Some(level) if is_above => level.above(),
            Some(level) => level.below(),
            None => Some(Level::NUMBERED[Level::NUMBERED.len() / 2 - 1]),
        }
    }

    /// The side whose engine the commands are about: the only engine, or of two the one to move.
    fn focus_color(&self) -> Option<Color> {
        let mover = self.turn();
        [mover, !mover].into_iter().find(|&color| !self.is_human(color))
    }

    /// That engine, or between two humans the adviser.
    pub(super) fn focus(&self) -> &Bot {
        self.focus_color().and_then(|color| self.bots[color].as_ref()).unwrap_or(&self.adviser)
    }

    pub(super) fn swap_evaluator(&mut self, name: Option<String>) -> anyhow::Result<String> {
        let name = name.unwrap_or_else(|| {
            let mut later =
                self.registry.names().skip_while(|name| !name.eq_ignore_ascii_case(self.evaluator()));
            later.nth(1).or(self.registry.names().next()).unwrap_or_default().to_owned()
        });
        let seed = self.seeds.u64(..);
        let who = self.seat(self.focus().with_evaluator(self.registry, &name, &self.board, seed)?)?;
        let summary = self.registry.summary(&name).unwrap_or_default();
        Ok(format!("{who} now uses {}, which {summary}.", self.evaluator()))
    }

    pub(super) fn set_level(&mut self, level: Level) -> anyhow::Result<String> {
        let bot = Bot::new(self.registry, &at_level(level), &self.board, self.seeds.u64(..))?;
        Ok(format!("{} now plays at level {}.", self.seat(bot)?, level.name().trim_start_matches("level-")))
    }

    pub(super) fn swap_sides(&mut self) -> anyhow::Result<String> {
        self.swap_players();
        self.take_up_position()?;
        Ok(format!("Black: {}. White: {}.", self.name(Color::Black), self.name(Color::White)))
    }

    pub(super) fn swap_players(&mut self) {
        self.bots.swap();
        self.clock.iter_mut().for_each(Clock::swap);
    }

    /// Puts a bot in the place of the one in focus, and names that place.
    fn seat(&mut self, bot: Bot) -> anyhow::Result<String> {
        let color = self.focus_color();
        match color {
            Some(color) => self.bots[color] = Some(bot),
            None => self.adviser = bot,
        }
        self.take_up_position()?;
        Ok(color.map_or("The hint".into(), |color| color.to_string()))
    }
}
