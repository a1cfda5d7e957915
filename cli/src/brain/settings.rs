//! What `INFO` has said, and what follows from it for time and memory.

use std::time::Duration;

use wuzi_board::text::excerpt;
use wuzi_board::{Board, Rule};
use wuzi_search::{Limits, Player, ReadyPlayer, TableUse};

use super::Refusal;

/// A `time_left` of this or more means no limit.
const ENDLESS_MS: i64 = i32::MAX as i64;
/// Kept back from each move for the pipes and the scheduler: a fixed part, and one in so many.
const LEAST_MARGIN: Duration = Duration::from_millis(6);
const MARGIN_PARTS: u32 = 40;
const MOST_MARGIN: Duration = Duration::from_millis(400);
/// Kept back from the game clock. Even an instant answer is charged for its way through the pipes,
/// so there is a part for each cell that may yet be filled.
const LEAST_RESERVE: Duration = Duration::from_millis(100);
const RESERVE_PER_CELL: Duration = Duration::from_millis(1);
/// So many moves' increments are counted as time in hand.
const INCREMENTS_AHEAD: u32 = 16;

/// The memory that is not for the transposition table: code, weights and stacks.
const OVERHEAD_MB: u64 = 24;
const THREAD_MB: u64 = 4;
/// A quick search cannot fill a large table, and would only pay for touching its pages.
const QUICK_MOVE: Duration = Duration::from_secs(1);
const SMALL_HASH_MB: u64 = 32;
const LARGE_HASH_MB: u64 = 256;
pub const MOST_HASH_MB: u64 = 16 << 10;
const MOST_THREADS: u64 = 256;
const MOST_DEPTH: u64 = 100;

#[derive(Default)]
pub struct Settings {
    /// After `yxshowinfo`.
    pub is_yixin: bool,
    /// 1 asks for marks on the best move, 2 for a win rate on each line, and 3 for both.
    pub detail: u64,
    pub ponders: bool,
    /// Whether several best moves leave out those that mirror another.
    pub distinct: bool,
    increment: Duration,
    rule: Option<String>,
    move_time: Option<Duration>,
    game_time: Option<Duration>,
    /// What the manager has said is left, until a move uses it.
    told_left_ms: Option<i64>,
    /// Our own account of the clock since then.
    reckoned_left: Option<Duration>,
    memory_bytes: Option<u64>,
    hash_kb: Option<u64>,
    depth: Option<u64>,
    nodes: Option<u64>,
    threads: Option<u64>,
}

impl Settings {
    /// An unknown key is ignored, and an impossible value changes nothing.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Refusal> {
        let refuse = |allowed| format!("INFO {key} is {allowed}, not '{}'", excerpt(value));
        let number =
            value.parse::<i128>().map(|number| number.clamp(i64::MIN.into(), i64::MAX.into()) as i64);
        let from = |least: i64| {
            number
                .clone()
                .ok()
                .filter(|&number| number >= least)
                .ok_or_else(|| refuse("a whole number from 0"))
        };
        let limit = || from(-1).map(|number| u64::try_from(number).ok().filter(|&number| number > 0));
        let time = |ms: u64| (ms < ENDLESS_MS as u64).then(|| Duration::from_millis(ms));
        match key {
            "rule" => self.rule = Some(value.into()),
            "timeout_turn" => self.move_time = Some(Duration::from_millis(from(0)?.min(ENDLESS_MS) as u64)),
            "timeout_match" => {
                let game_time = limit()?.and_then(time);
                if game_time != self.game_time {
                    (self.game_time, self.reckoned_left) = (game_time, None);
                }
            }
            "time_left" => self.told_left_ms = Some(number.clone().map_err(|_| refuse("a whole number"))?),
            "max_memory" => self.memory_bytes = limit()?,
            "hash_size" => self.hash_kb = limit()?,
            "max_depth" => self.depth = limit()?,
            "max_node" => self.nodes = limit()?,
            "thread_num" => self.threads = limit()?,
            "time_increment" => self.increment = limit()?.and_then(time).unwrap_or_default(),
            "show_detail" => self.detail = limit()?.unwrap_or(0),
            "pondering" => self.ponders = limit()?.is_some(),
            "nbestsym" => self.distinct = limit()?.is_some(),
            _ => {}
        }
        Ok(())
    }

    /// A rule that wuzi does not play is refused for as long as it stands.
    pub fn rule(&self) -> Result<Rule, Refusal> {
        let Some(code) = &self.rule else { return Ok(Rule::default()) };
        let rule = match code.parse() {
            Ok(2) if self.is_yixin => Some(Rule::Renju),
            code => code.ok().and_then(Rule::from_gomocup_code),
        };
        rule.ok_or_else(|| {
            format!("INFO rule is 0 (freestyle), 1 (standard) or 4 (renju), not '{}'", excerpt(code))
        })
    }

    fn time_left(&self) -> Option<Duration> {
        match self.told_left_ms {
            Some(ENDLESS_MS..) => None,
            Some(ms @ 1..) => Some(Duration::from_millis(ms as u64)),
            // A manager with no game clock may count down from zero.
            Some(_) => self.game_time.map(|_| Duration::ZERO),
            None => self.reckoned_left.or(self.game_time),
        }
    }

    /// Charges a move to the game clock, in case the manager does not say what is left.
    pub fn spend(&mut self, time: Duration) {
        self.reckoned_left = self.time_left().map(|left| left.saturating_sub(time) + self.increment);
        self.told_left_ms = None;
    }

    pub fn reset_clock(&mut self) {
        self.reckoned_left = None;
    }

    /// The limits of a move that has used `spent` already, and is charged for `start_up` as well.
    pub fn limits(&self, board: &Board, spent: Duration, start_up: Duration) -> Limits {
        let usable = |time: Duration| {
            let margin = (LEAST_MARGIN + time / MARGIN_PARTS).min(MOST_MARGIN);
            // More than half would be a manager that sat idle, and not a slow start.
            time.saturating_sub(margin + spent + start_up.min(time / 2))
        };
        let mut limits = Limits::default();
        limits.time = self.move_time.map(usable);
        // A move takes at most a fifth of this, and so never more than is really left.
        let with_increments = |left: Duration| left + (INCREMENTS_AHEAD * self.increment).min(3 * left);
        let reserve = LEAST_RESERVE + RESERVE_PER_CELL * board.empty_cells().len() as u32;
        limits.time_left = self.time_left().map(|left| with_increments(usable(left).saturating_sub(reserve)));
        limits.depth = self.depth.map(|depth| depth.min(MOST_DEPTH) as u32);
        limits.nodes = self.nodes;
        limits
    }

    /// The player with the threads and the transposition table that the manager allows.
    pub fn equip(&self, ready: &ReadyPlayer) -> Player {
        let (can, mut player) = (ready.capabilities(), ready.spec().clone());
        let own = |key| player.options().peek(key).and_then(|value| value.parse::<u64>().ok());
        let (own_hash, own_threads) = (own("hash"), own("threads"));
        let mut room = self.memory_bytes.map_or(u64::MAX, |bytes| (bytes >> 20).saturating_sub(OVERHEAD_MB));
        let mut wanted = own_hash.or(self.hash_kb.map(|kb| kb.div_ceil(1024)));
        if can.is_parallel {
            let threads =
                self.threads.or(own_threads).unwrap_or(1).min(MOST_THREADS).min(1 + room / THREAD_MB);
            room -= (threads - 1) * THREAD_MB;
            player = player.with_option("threads", threads);
        }
        if can.table == TableUse::Game {
            let longest_move = self.move_time.into_iter().chain(self.game_time.map(|game| game / 20)).min();
            let is_slow = longest_move.is_some_and(|time| time > QUICK_MOVE);
            wanted = wanted.or(Some(if is_slow { LARGE_HASH_MB } else { SMALL_HASH_MB }));
        }
        let hash = wanted.or((room < SMALL_HASH_MB).then_some(room)).filter(|_| can.table != TableUse::None);
        hash.into_iter()
            .fold(player, |player, hash| player.with_option("hash", hash.min(room).min(MOST_HASH_MB)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn ms(ms: u64) -> Duration {
        Duration::from_millis(ms)
    }

    fn empty() -> Board {
        Board::new(15, Rule::Freestyle).unwrap()
    }

    fn told(info: &[(&str, &str)]) -> Settings {
        let mut settings = Settings::default();
        info.iter().for_each(|(key, value)| settings.set(key, value).unwrap());
        settings
    }

    #[test]
    fn a_quick_move_gets_nearly_all_its_time_less_what_is_gone() {
        let settings = told(&[("timeout_turn", "200"), ("timeout_match", "0"), ("time_left", "2147483647")]);
        assert_eq!(settings.limits(&empty(), ms(0), ms(0)), Limits::default().with_time(ms(189)));
        assert_eq!(settings.limits(&empty(), ms(9), ms(30)).time, Some(ms(150)));
        assert_eq!(settings.limits(&empty(), ms(0), ms(60_000)).time, Some(ms(89)));
        assert_eq!(told(&[("timeout_turn", "0")]).limits(&empty(), ms(0), ms(0)).time, Some(ms(0)));
    }

    #[test]
    fn the_game_clock_runs_down_whether_or_not_the_manager_tells_it() {
        let mut settings = told(&[("timeout_match", "5000")]);
        settings.spend(ms(1000));
        assert_eq!(settings.time_left(), Some(ms(4000)));
        settings.set("time_left", "-20").unwrap();
        assert_eq!(settings.limits(&empty(), ms(0), ms(0)).time_left, Some(ms(0)));
        settings.spend(ms(1));
        settings.reset_clock();
        assert_eq!(settings.time_left(), Some(ms(5000)));
    }

    #[test]
    fn the_clock_lasts_until_the_board_is_full_though_every_move_is_charged_a_delay() {
        let (mut settings, mut board) = (told(&[("timeout_match", "500")]), empty());
        let mut thought = ms(0);
        // Pairs of columns, in rows that alternate, never make five.
        let (black, white): (Vec<_>, Vec<_>) =
            board.cells().iter().partition(|cell| (cell.x() / 2 + cell.y()) % 2 == 0);
        for (own, other) in black.into_iter().zip(white) {
            let longest = settings.limits(&board, ms(0), ms(0)).time_left.unwrap() / 5;
            settings.spend(longest + ms(2));
            thought += longest;
            board.play(own).and_then(|_| board.play(other)).unwrap();
        }
        assert!(thought > ms(150), "{thought:?}");
        assert!(settings.time_left().unwrap() > LEAST_RESERVE);
    }

    #[test]
    fn an_increment_is_spent_ahead_but_never_past_the_clock() {
        let in_hand = |left| {
            told(&[("time_left", left), ("time_increment", "1000")])
                .limits(&empty(), ms(0), ms(0))
                .time_left
                .unwrap()
        };
        assert_eq!(in_hand("60000"), ms(75_275));
        assert!(in_hand("500") / 5 < ms(500));
    }

    #[test]
    fn the_table_and_the_threads_fit_the_memory() {
        for (player, info, options) in [
            ("points:pvs", &[("timeout_turn", "200")][..], "hash=32,threads=1"),
            ("points:pvs", &[("timeout_turn", "5000"), ("max_memory", "367001600")], "hash=256,threads=1"),
            ("points:pvs,hash=999", &[("max_memory", "83886080"), ("thread_num", "2")], "hash=52,threads=2"),
            ("points:pvs", &[("max_memory", "1000"), ("thread_num", "8")], "hash=0,threads=1"),
            ("points", &[("hash_size", "2048"), ("thread_num", "8")], "hash=2"),
            ("points:greedy", &[("hash_size", "2048"), ("max_memory", "1000")], ""),
        ] {
            let player = wuzi_search::Registry::built_in().resolve(&player.parse().unwrap()).unwrap();
            assert_eq!(told(info).equip(&player).options().to_string(), options);
        }
    }
}
