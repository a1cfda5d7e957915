//! `wuzi play`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use wuzi_api::Replay;
use wuzi_board::ByColor;
use wuzi_board::opening::{Opening, OpeningRule};
use wuzi_evaluators::parse_duration;
use wuzi_lab::files::Existing;
use wuzi_search::Registry;

use crate::args::PositionArgs;
use crate::failure::bad_input;
use crate::play::{self, Clock, Game, LineupArgs, Occupied, SaveFile};
use crate::saving::{OutputGuard, is_same_file};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Open under swap, swap2, pro, long-pro, rif, yamaguchi, soosyrv-8 or taraguchi-10. The last four mean Renju
    #[arg(long, value_name = "NAME")]
    opening_rule: Option<OpeningRule>,
    /// Give each person this much time, and so much more with each move, as in 5m+3s
    #[arg(long, value_name = "TIME+INCREMENT", conflicts_with = "watch")]
    clock: Option<Clock>,
    /// Keep the game in this SGF file, after every move. `wuzi play FILE` resumes it
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Let --save replace a file that holds something else
    #[arg(long, requires = "save")]
    force: bool,
    /// The pause between two engines' moves [default: 600ms on the full screen]
    #[arg(long, value_name = "TIME", value_parser = parse_duration)]
    pace: Option<Duration>,
    /// Read moves line by line, as off a terminal
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    lineup: LineupArgs,
}

pub fn run(mut args: Args, registry: &Registry) -> anyhow::Result<()> {
    args.position = args.position.or_rule(args.opening_rule.map(OpeningRule::default_rule));
    let Replay { board, record, nodes, .. } = args.position.open()?;
    let source = args.position.file().filter(|&file| file != "-").map(PathBuf::from);
    let names = ByColor::from_fn(|color| record.name(color));
    if let Some(outcome) = board.outcome() {
        let way_back =
            board.ply().checked_sub(1).map(|ply| format!(". To go on from before that, add --ply {ply}"));
        return Err(bad_input(format!("the game is over: {outcome}{}", way_back.unwrap_or_default())));
    }
    let opening = match (record.opening().filter(|saved| saved.leads_to(&board)), args.opening_rule) {
        (None, Some(rule)) => Some(Opening::new(rule, &board).map_err(|error| bad_input(error.to_string()))?),
        (saved, _) => saved,
    };
    let turn = opening.as_ref().and_then(Opening::actor).unwrap_or(board.to_move());
    let lineup = args.lineup.lineup(registry, turn, names)?;
    if let Some(path) = &args.save {
        OutputGuard::new(args.force).reading(lineup.files()).resumed(path)?;
    }
    let saved_names = ByColor::from_fn(|color| names[color].unwrap_or_default().to_owned());
    let clock = Clock::read(&record, nodes[board.ply()]);
    let as_saved = play::sgf(&board, &saved_names, opening.as_ref(), clock.as_ref(), None);
    let adopt = |path: &PathBuf| SaveFile::at(path).adopting(&as_saved);
    let file = args.save.as_ref().map(adopt).or(source.as_ref().map(adopt).filter(SaveFile::is_ours));

    let mut game = Game::new(registry, board, lineup)?.with_pace(args.pace).with_opening(opening);
    game.set_clock(args.clock.or(clock));
    game.keep_in(file.unwrap_or_else(SaveFile::unused));
    if args.save.is_some() {
        let foreign = if args.force { Existing::Replace } else { Existing::Keep };
        game.save_every_move(foreign).map_err(|error| match error.is::<Occupied>() {
            true if args.save.as_ref().zip(source).is_some_and(|(one, other)| is_same_file(one, &other)) => {
                bad_input(format!(
                    "{} holds more than play would save, such as comments, names or later moves: \
                 --save under another name, or add --force to lose them",
                    args.position.file().unwrap_or_default()
                ))
            }
            true => bad_input(format!(
                "{error}: give it as the POSITION to resume it, or add --force to replace it"
            )),
            false => error,
        })?;
    }
    // Where standard input held the position, the keys come from the terminal itself.
    let has_keys = io::stdin().is_terminal() || args.position.reads_standard_input();
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    play::run(game, has_keys && io::stdout().is_terminal() && !is_dumb && !args.plain)
}
