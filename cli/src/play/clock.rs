//! A game clock for people, with a Fischer increment. Engines keep to their own limits.

use std::str::FromStr;
use std::time::{Duration, Instant};

use wuzi_board::record::{NodeId, Record};
use wuzi_board::{ByColor, Color};
use wuzi_evaluators::parse_duration;

const LONGEST: Duration = Duration::from_secs(24 * 3600);

#[derive(Clone, Debug)]
pub struct Clock {
    base: Duration,
    increment: Duration,
    /// When the turn began.
    left: ByColor<Duration>,
    running: Option<(Color, Instant)>,
}

impl Clock {
    fn new(base: Duration, increment: Duration) -> Clock {
        Clock { base, increment, left: ByColor::new(base, base), running: None }
    }

    pub fn reset(&mut self) {
        *self = Clock::new(self.base, self.increment);
    }

    pub fn left(&self, color: Color) -> Duration {
        let spent = self.running.filter(|&(side, _)| side == color).map(|(_, since)| since.elapsed());
        self.left[color].saturating_sub(spent.unwrap_or_default())
    }

    /// The side whose time is running, and has run out.
    pub fn fallen(&self) -> Option<Color> {
        self.running.map(|(color, _)| color).filter(|&color| self.left(color).is_zero())
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Books the time so far, and lets this side's run.
    pub fn run_for(&mut self, side: Option<Color>) {
        self.left = ByColor::from_fn(|color| self.left(color));
        self.running = side.map(|color| (color, Instant::now()));
    }

    pub fn add_increment(&mut self, color: Color) {
        self.left[color] += self.increment;
    }

    /// The time goes with the player.
    pub fn swap(&mut self) {
        self.run_for(None);
        self.left.swap();
    }

    /// "4:07". It shows 0:00 only when no time is left.
    pub fn face(&self, color: Color) -> String {
        let seconds = self.left(color).as_millis().div_ceil(1000);
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }

    /// In SGF's own properties, as it stood when the turn began.
    pub fn write(&self, record: &mut Record) {
        let (end, seconds) =
            (record.main_line().end(), |time: Duration| (time.as_millis() as f64 / 1000.0).to_string());
        record.set_property(NodeId::ROOT, "TM", &seconds(self.base));
        record.set_property(NodeId::ROOT, "OT", &format!("{} fischer", seconds(self.increment)));
        record.set_property(end, "BL", &seconds(self.left[Color::Black]));
        record.set_property(end, "WL", &seconds(self.left[Color::White]));
    }

    /// What [`write`](Clock::write) wrote. Before the last move, the times are whole again.
    pub fn read(record: &Record, at: NodeId) -> Option<Clock> {
        let time = |text: &str| parse_duration(&format!("{text}s")).ok();
        let increment = time(record.property(NodeId::ROOT, "OT")?.strip_suffix(" fischer")?)?;
        let clock = Clock::new(time(record.property(NodeId::ROOT, "TM")?)?, increment);
        let [black, white] =
            ["BL", "WL"].map(|name| record.property(at, name).and_then(time).unwrap_or(clock.base));
        Some(Clock { left: ByColor::new(black, white), ..clock })
    }
}

/// `5m+3s`, or as players write it, `5+3`: minutes for the game, and seconds more for each move.
impl FromStr for Clock {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Clock, Self::Err> {
        let time = |text: &str, unit| {
            parse_duration(text).or_else(|_| parse_duration(&format!("{}{unit}", text.trim()))).ok()
        };
        let (base, increment) = text.split_once('+').unwrap_or((text, "0s"));
        let times = time(base, "m")
            .zip(time(increment, "s"))
            .filter(|&(base, more)| !base.is_zero() && base.max(more) <= LONGEST);
        times
            .map(|(base, increment)| Clock::new(base, increment))
            .ok_or("it is a time of up to a day and an increment, as in 5m+3s")
    }
}
