use std::time::Duration;

use wuzi_board::text::excerpt;

use crate::SetupError;

pub(crate) const DURATION_FORM: &str = "a number with its unit, as in 200ms, 2s, 5m or 1h";

/// Reads a time such as `200ms`, `1.5s`, `5m` or `1h`, of up to a year.
pub fn parse_duration(text: &str) -> Result<Duration, SetupError> {
    const YEAR: Duration = Duration::from_secs(365 * 24 * 3600);
    let lower = text.trim().to_ascii_lowercase();
    let in_unit = |(unit, seconds): (&str, f64)| {
        let number: f64 = lower.strip_suffix(unit)?.trim().parse().ok()?;
        Duration::try_from_secs_f64(number * seconds).ok().filter(|&time| time <= YEAR)
    };
    let time = [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("h", 3600.0)].into_iter().find_map(in_unit);
    time.ok_or_else(|| SetupError::BadValue {
        key: "time".into(),
        value: excerpt(text),
        allowed: DURATION_FORM.into(),
    })
}
