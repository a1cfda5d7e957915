//! Who plays which colour.

use std::str::FromStr;

use wuzi_board::text::excerpt;
use wuzi_board::{ByColor, Color};
use wuzi_evaluators::SetupError;
use wuzi_search::{Level, Player, Registry};

use super::bot::{Bot, at_level, strongest};
use crate::args::{PlayerArgs, Side};
use crate::failure::bad_input;
use crate::output;

const HUMAN: &str = "human";
/// In a saved game, an engine's name is this and then its [`Bot::name`].
const ENGINE_PREFIX: &str = "wuzi ";

#[derive(clap::Args, Debug, Default)]
#[command(next_help_heading = "Sides")]
pub struct LineupArgs {
    #[arg(long, conflicts_with = "eval", help = level_help(), value_parser = level)]
    level: Option<Level>,
    /// The colour that you play [default: the side to move]
    #[arg(long = "as", value_name = "COLOUR", ignore_case = true)]
    #[arg(conflicts_with_all = ["black", "white", "humans", "watch"])]
    side: Option<Side>,
    /// Two people play each other
    #[arg(long, conflicts_with_all = ["black", "white", "watch"])]
    humans: bool,
    /// Two engines play each other
    #[arg(long)]
    watch: bool,
    /// Who plays Black: human, a level, or a player such as rays:greedy
    #[arg(long, value_name = "WHO")]
    black: Option<Seat>,
    /// Who plays White
    #[arg(long, value_name = "WHO")]
    white: Option<Seat>,
    #[command(flatten)]
    player: PlayerArgs,
}

/// Where only a level can stand, its number will do.
pub fn level(word: &str) -> Result<Level, SetupError> {
    format!("level-{}", word.trim()).parse().or_else(|_| word.parse())
}

fn level_help() -> String {
    format!("The engine's strength: {} [default: {}]", Level::names().join(", "), strongest())
}

#[derive(Clone, Debug, PartialEq)]
pub enum Seat {
    Human,
    Engine(Player),
}

impl FromStr for Seat {
    type Err = SetupError;

    fn from_str(word: &str) -> Result<Seat, SetupError> {
        let is_human = word.trim().eq_ignore_ascii_case(HUMAN);
        Ok(if is_human { Seat::Human } else { Seat::Engine(word.parse()?) })
    }
}

/// The name that a saved game gives to a human or an engine.
pub fn saved_name(engine: Option<&Bot>) -> String {
    engine.map_or(HUMAN.into(), |bot| format!("{ENGINE_PREFIX}{}", bot.name()))
}

pub struct Lineup {
    pub seats: ByColor<Seat>,
    /// Gives hints and, between two humans, the heat map.
    pub adviser: Player,
    pub seed: u64,
}

impl Lineup {
    pub fn files(&self) -> impl Iterator<Item = String> {
        let engines = Color::ALL.into_iter().filter_map(|color| match &self.seats[color] {
            Seat::Engine(player) => Some(player),
            Seat::Human => None,
        });
        engines.chain([&self.adviser]).flat_map(Player::files)
    }
}

impl LineupArgs {
    /// `names` are those of the game's file. If `play` wrote them, those players go on unless others are named.
    pub fn lineup(
        &self,
        registry: &Registry,
        to_move: Color,
        names: ByColor<Option<&str>>,
    ) -> anyhow::Result<Lineup> {
        let mut flags = self.player.clone();
        let seed = flags.take_seed()?;
        let engine = match self.level {
            Some(level) => flags.applied_to(at_level(level)),
            None if flags == PlayerArgs::default() => strongest(),
            None => flags.player(),
        };
        let names_engine = self.level.is_some() || flags.names_evaluator();
        let saved = if self.names_a_side() { None } else { saved_seats(registry, names, !names_engine) };
        // An engine that the flags name takes the place of a saved one.
        let stays = |seat: &Seat| *seat == Seat::Human || !names_engine;
        let named = match saved {
            Some(saved) => ByColor::from_fn(|color| Some(saved[color].clone()).filter(stays)),
            None => self.named_seats(to_move),
        };
        let seat = |color: Color| match (named[color].clone(), &named[!color]) {
            // If they name an engine, the player flags are that one's alone.
            (Some(Seat::Engine(player)), _) if !names_engine => Seat::Engine(flags.applied_to(player)),
            (Some(seat), _) => seat,
            (None, Some(Seat::Engine(_))) if !self.watch && !names_engine => Seat::Human,
            (None, _) => Seat::Engine(engine.clone()),
        };
        let seats = ByColor::from_fn(seat);
        let two_humans = Color::ALL.iter().all(|&color| seats[color] == Seat::Human);
        if names_engine && !two_humans && self.black.is_some() && self.white.is_some() {
            return Err(bad_input("--black and --white leave no side for --level or --eval"));
        }
        for seat in [&self.black, &self.white].into_iter().flatten() {
            check_name(registry, seat)?;
        }
        let adviser = if two_humans { engine } else { strongest() };
        Ok(Lineup { seats, adviser, seed: seed.unwrap_or_else(|| fastrand::u64(..)) })
    }

    fn names_a_side(&self) -> bool {
        self.side.is_some() || self.humans || self.watch || self.black.is_some() || self.white.is_some()
    }

    /// The seats that the flags fill.
    fn named_seats(&self, to_move: Color) -> ByColor<Option<Seat>> {
        let yours = match self.side {
            Some(side) => side.into(),
            None if self.names_a_side() && !self.humans => {
                return ByColor::new(self.black.clone(), self.white.clone());
            }
            None => to_move,
        };
        ByColor::from_fn(|color| (self.humans || color == yours).then_some(Seat::Human))
    }
}

/// An unknown word may be a misspelt level as well as a misspelt evaluator.
fn check_name(registry: &Registry, seat: &Seat) -> Result<(), SetupError> {
    let Seat::Engine(player) = seat else { return Ok(()) };
    match registry.clone().with_files(false).resolve(player) {
        Err(SetupError::UnknownName { kind: "evaluator", name, known }) => {
            let known = [vec![HUMAN.into()], Level::names(), known].concat();
            Err(SetupError::UnknownName { kind: "player", name, known })
        }
        _ => Ok(()),
    }
}

/// The seats of a game that `play` saved. A game file never gets to make wuzi read another file.
fn saved_seats(
    registry: &Registry,
    names: ByColor<Option<&str>>,
    needs_engines: bool,
) -> Option<ByColor<Seat>> {
    let seat = |name: &str| {
        if name == HUMAN {
            return Some(Seat::Human);
        }
        let word = name.strip_prefix(ENGINE_PREFIX)?;
        let is_known = |player: &Player| registry.clone().with_files(false).resolve(player).is_ok();
        let seat = word.parse().ok().filter(is_known).map(Seat::Engine);
        Some(seat.unwrap_or_else(|| {
            if needs_engines {
                let word = excerpt(word);
                output::warn(format_args!("the strongest level stands in for '{word}': name it with --eval"));
            }
            Seat::Engine(strongest())
        }))
    };
    Some(ByColor::new(seat(names[Color::Black]?)?, seat(names[Color::White]?)?))
}
