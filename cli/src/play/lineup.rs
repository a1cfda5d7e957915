//! Who plays which colour.

use std::str::FromStr;

use wuzi_board::text::excerpt;
use wuzi_board::{ByColor, Color};
use wuzi_evaluators::{Registry, SetupError};
use wuzi_lab::Level;
use wuzi_search::Player;

use super::bot::Choice;
use crate::args::{PlayerArgs, Side};
use crate::failure::bad_input;
use crate::output;

const HUMAN: &str = "human";
/// In a saved game, an engine's name is this and then its [`Choice::name`].
const ENGINE_PREFIX: &str = "wuzi ";

#[derive(clap::Args, Debug, Default)]
#[command(next_help_heading = "Sides")]
pub struct LineupArgs {
    #[arg(long, conflicts_with = "eval", help = level_help())]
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

fn level_help() -> String {
    let names: Vec<&str> = Level::ALL.iter().map(|level| level.name()).collect();
    format!("The engine's strength: {} [default: {}]", names.join(", "), Choice::strongest().name())
}

#[derive(Clone, Debug, PartialEq)]
pub enum Seat {
    Human,
    Engine(Choice),
}

impl FromStr for Seat {
    type Err = SetupError;

    fn from_str(word: &str) -> Result<Seat, SetupError> {
        let is_human = word.trim().eq_ignore_ascii_case(HUMAN);
        Ok(if is_human { Seat::Human } else { Seat::Engine(word.parse::<Player>()?.into()) })
    }
}

/// The name that a saved game gives to a human or an engine.
pub fn saved_name(engine: Option<&Choice>) -> String {
    engine.map_or(HUMAN.into(), |choice| format!("{ENGINE_PREFIX}{}", choice.name()))
}

pub struct Lineup {
    pub seats: ByColor<Seat>,
    /// Gives hints and, between two humans, the heat map.
    pub adviser: Choice,
    pub seed: u64,
}

impl Lineup {
    pub fn files(&self) -> impl Iterator<Item = &str> {
        let engines = Color::ALL.into_iter().filter_map(|color| match &self.seats[color] {
            Seat::Engine(choice) => Some(choice),
            Seat::Human => None,
        });
        engines.chain([&self.adviser]).flat_map(|choice| choice.player.word().files())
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
        let tuned = |choice: Choice| -> anyhow::Result<Choice> {
            let player = flags.applied_to(choice.player.clone())?;
            Ok(if player == choice.player { choice } else { player.into() })
        };
        let engine = match self.level {
            Some(level) => tuned(level.into())?,
            None if flags == PlayerArgs::default() => Choice::strongest(),
            None => flags.player()?.into(),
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
            (Some(Seat::Human), _) => Ok(Seat::Human),
            // The player flags are then that other engine's alone.
            (Some(Seat::Engine(Choice { player, level })), _) if names_engine => Ok(Seat::Engine(Choice {
                player: player.load_weights()?.with_warnings(crate::output::warn_once),
                level,
            })),
            (Some(Seat::Engine(choice)), _) => tuned(choice).map(Seat::Engine),
            (None, Some(Seat::Engine(_))) if !self.watch && !names_engine => Ok(Seat::Human),
            (None, _) => Ok(Seat::Engine(engine.clone())),
        };
        let seats = ByColor::new(seat(Color::Black)?, seat(Color::White)?);
        let two_humans = Color::ALL.iter().all(|&color| seats[color] == Seat::Human);
        if names_engine && !two_humans && self.black.is_some() && self.white.is_some() {
            return Err(bad_input("--black and --white leave no side for --level or --eval"));
        }
        for seat in [&self.black, &self.white].into_iter().flatten() {
            check_name(registry, seat)?;
        }
        let adviser = if two_humans { engine } else { Choice::strongest() };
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
    let Seat::Engine(choice) = seat else { return Ok(()) };
    let player = choice.player.resolved(registry);
    let name = player.evaluator();
    if registry.summary(name).is_some() || player.word().script_file().is_some() {
        return Ok(());
    }
    let levels = Level::ALL.iter().map(|level| level.name());
    let known = [HUMAN].into_iter().chain(levels).chain(registry.names()).map(String::from).collect();
    Err(SetupError::UnknownName { kind: "player", name: excerpt(name), known })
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
        let reads_a_file =
            |seat: &Seat| matches!(seat, Seat::Engine(it) if it.player.word().files().next().is_some());
        let seat = word.parse().ok().filter(|seat| !reads_a_file(seat) && check_name(registry, seat).is_ok());
        Some(seat.unwrap_or_else(|| {
            if needs_engines {
                let word = excerpt(word);
                output::warn(format_args!("the strongest level stands in for '{word}': name it with --eval"));
            }
            Seat::Engine(Choice::strongest())
        }))
    };
    Some(ByColor::new(seat(names[Color::Black]?)?, seat(names[Color::White]?)?))
}
