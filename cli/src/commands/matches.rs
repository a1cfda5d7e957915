//! `wuzi match`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::value_parser;
use indicatif::ProgressBar;
use wuzi_api::draw::words::counted;
use wuzi_api::{Match, Skipped};
use wuzi_board::opening::OpeningRule;
use wuzi_board::{Board, Rule};
use wuzi_evaluators::parse_duration;
use wuzi_lab::Shard;
use wuzi_lab::arena::{Conditions, Entrant, Openings, Progress, Sprt};
use wuzi_search::{Player, Registry};

use crate::args::{BoardArgs, RatingArgs, SettingArgs, entrants, read_file};
use crate::failure::bad_input;
use crate::interrupt::stop_on_interrupt;
use crate::output;
use crate::saving::{OutputGuard, Target};

const MAX_OPENINGS_MB: u64 = 64;

#[derive(clap::Args)]
pub struct Args {
    /// Two or more, as in hard, rays:greedy, points,depth=4 or cmd=./pbrain-other,name=Other. A folder
    /// stands for the evaluator files in it, at any depth
    #[arg(required = true, num_args = 1.., value_name = "PLAYER")]
    players: Vec<String>,
    /// Games for each two players, rounded up to even [default: 100, or the whole opening list]
    #[arg(long, value_name = "N")]
    games: Option<u64>,
    /// Let the first player meet each of the others, instead of a round robin
    #[arg(long)]
    gauntlet: bool,
    /// Stop once it is clear whether the first player leads by ELO0 or by ELO1 [default: 0,10]
    #[arg(long, value_name = "ELO0,ELO1", num_args = 0..=1, default_missing_value = "0,10")]
    sprt: Option<Sprt>,
    /// Games to play at once
    #[arg(long, value_name = "N", default_value_t = 1)]
    concurrency: usize,
    /// Play only share I of N; `wuzi rate` merges the shares
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Append each game to this SGF file; the same command resumes from it
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Append the dialogue with outside engines to this file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Replace the CSV file if it exists, and append to the log's file even if it is no log
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    ratings: RatingArgs,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten, next_help_heading = "For each player that takes it (a player's own option wins)")]
    shared: SettingArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Game")]
struct GameArgs {
    #[command(flatten)]
    board: BoardArgs,
    /// A file with an opening a line, as moves (h8i9) or offsets (0,0, 1,-1)
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Make level openings from this seed [default: 1, which begins with the built-in ones]
    #[arg(long, value_name = "N", conflicts_with = "openings")]
    seed: Option<u64>,
    /// Let the players open under swap, swap2, pro, long-pro, rif, yamaguchi, soosyrv-8 or taraguchi-10. The last
    /// four mean Renju
    #[arg(long, value_name = "NAME", conflicts_with = "openings")]
    opening_rule: Option<OpeningRule>,
    /// Call a game drawn at so many stones
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    draw_at: Option<u16>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits (a player's own option wins)")]
struct LimitArgs {
    /// Time for a move, as in 200ms or 2s [default: 200ms for pvs and outside engines with no limit]
    #[arg(long, value_parser = parse_duration)]
    time: Option<Duration>,
    /// Time for all of a player's moves in a game
    #[arg(long, value_name = "TIME", value_parser = parse_duration)]
    clock: Option<Duration>,
    /// Plies to look ahead
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100))]
    depth: Option<u32>,
    /// Positions to visit for a move
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Memory for each player; 0 sets no limit [default: 350]
    #[arg(long, value_name = "MB")]
    memory: Option<u32>,
    /// How late a move may come before it loses on time [default: 1s]
    #[arg(long, value_name = "TIME", value_parser = parse_duration)]
    grace: Option<Duration>,
    /// How long an outside engine may take to start, or over a move with no time limit [default: 10s]
    #[arg(long, value_name = "TIME", value_parser = parse_duration)]
    patience: Option<Duration>,
}

impl Args {
    fn conditions(&self) -> Conditions {
        let (game, limits) = (&self.game, &self.limits);
        let mut conditions = Conditions::default();
        (conditions.rule, conditions.size) = (game.board.rule_under(game.opening_rule), game.board.size);
        conditions.opening_rule = game.opening_rule;
        conditions.draw_at = game.draw_at.map(usize::from);
        (conditions.limits.time, conditions.limits.time_left) = (limits.time, limits.clock);
        (conditions.limits.depth, conditions.limits.nodes) = (limits.depth, limits.nodes);
        conditions.grace = limits.grace.unwrap_or(conditions.grace);
        conditions.patience = limits.patience.unwrap_or(conditions.patience);
        conditions.memory_mb = limits.memory.map_or(conditions.memory_mb, u64::from);
        conditions.shared = self.shared.applied_to(Player::default());
        conditions
    }

    /// The players, with a level that anchors them, and the files that cannot play.
    fn entrants(&self, registry: &Registry) -> anyhow::Result<(Vec<Entrant>, Vec<Skipped>)> {
        let level = self.ratings.anchor.as_ref().and_then(|anchor| anchor.level);
        let words = self.players.iter().filter(|word| level.is_none_or(|level| word.trim() != level.name()));
        let (mut entrants, skipped) = entrants(words, registry, &self.conditions())?;
        entrants.extend(level.map(Entrant::yardstick));
        if entrants.len() < 2 {
            skipped.iter().for_each(|it| output::warn(format_args!("{} is skipped: {}", it.file, it.reason)));
        }
        Ok((entrants, skipped))
    }

    fn request(
        &self,
        entrants: Vec<Entrant>,
        skipped: &[Skipped],
    ) -> anyhow::Result<(Match, Option<Target>)> {
        let conditions = self.conditions();
        // The other files of a folder may be what this command wrote the last time.
        let submissions = skipped.iter().map(|it| &it.file).filter(|file| Player::is_evaluator_file(file));
        let mut guard = OutputGuard::new(self.force)
            .reading(conditions.shared.files())
            .reading(&self.game.openings)
            .reading(submissions)
            .reading(entrants.iter().flat_map(Entrant::files));
        self.out.iter().try_for_each(|path| guard.resumed(path))?;
        self.log.iter().try_for_each(|path| guard.log(path))?;
        let csv = self.ratings.target(&mut guard)?;
        let openings = match &self.game.openings {
            Some(path) => read_openings(path, conditions.rule, self.game.board.size)?,
            None => self.game.seed.map(Openings::from_seed).unwrap_or_default(),
        };
        let mut request = Match::new(entrants);
        let plan = &mut request.plan;
        (plan.conditions, plan.openings, plan.games) = (conditions, openings, self.games);
        (plan.gauntlet, plan.sprt, plan.shard) = (self.gauntlet, self.sprt, self.shard.unwrap_or_default());
        (plan.out, plan.log, plan.concurrency) = (self.out.clone(), self.log.clone(), self.concurrency);
        self.ratings.anchor.iter().try_for_each(|anchor| anchor.place_among(plan.names()).map(drop))?;
        Ok((request, csv))
    }
}

pub fn run(args: Args, registry: &Registry) -> anyhow::Result<()> {
    let (entrants, skipped) = args.entrants(registry)?;
    let (request, csv) = args.request(entrants, &skipped)?;
    let stop = stop_on_interrupt();
    request.warnings().iter().for_each(output::warn);
    let bar = output::progress_bar(0);
    let ratings = request.ask(registry, &stop, &mut |progress| {
        if !bar.is_hidden() {
            bar.set_message(Match::progress_line(progress.standings, args.sprt));
        }
        show(&bar, progress);
    });
    bar.finish_and_clear();
    let mut ratings = ratings?;
    ratings.skipped = skipped;
    args.ratings.deliver(&mut ratings, csv.filter(|_| !stop.is_raised()))?;
    if stop.is_raised() {
        let hint = if args.out.is_some() { "the same command resumes" } else { "--out would keep the games" };
        anyhow::bail!("interrupted after {}: {hint}", counted(ratings.standings.games(), "game", "games"));
    }
    Ok(())
}

pub(super) fn show(bar: &ProgressBar, Progress { game, standings, planned, was_torn, .. }: Progress) {
    bar.set_length(planned);
    bar.set_position(standings.games());
    if was_torn && game.is_none() {
        bar.suspend(|| {
            output::warn("the file's last game was cut off in the middle: it is removed, and played again")
        });
    }
    match game {
        None if standings.games() > 0 => {
            bar.reset_eta();
            bar.suspend(|| {
                output::note(format_args!("resuming after {}", counted(standings.games(), "game", "games")))
            });
        }
        None => {}
        Some(game) => {
            if let Some((number, (name, reason))) = game.number().zip(game.forfeit()) {
                bar.suspend(|| output::warn(format_args!("{name} forfeits game {number}: {reason}")));
            }
        }
    }
}

fn read_openings(path: &Path, rule: Rule, size: usize) -> anyhow::Result<Openings> {
    Board::new(size, rule)?;
    let openings = Openings::parse(&read_file(path, MAX_OPENINGS_MB)?, rule, size);
    openings.map_err(|error| bad_input(format!("{}: {error}", path.display())))
}
