use std::time::Duration;

use wuzi_board::text::excerpt;

use crate::SetupError;

pub(crate) const DURATION_FORM: &str = "a number with its unit, as in 200ms, 2s, 1m30s or 1h";

/// Reads a time such as `200ms`, `1.5s` or `1m30s`, of up to a year.
pub fn parse_duration(text: &str) -> Result<Duration, SetupError> {
    const YEAR: Duration = Duration::from_secs(365 * 24 * 3600);
    let zero = if text.trim().starts_with('.') { "0" } else { "" };
    let time = humantime::parse_duration(&format!("{zero}{}", text.trim().to_ascii_lowercase()));
    time.ok().filter(|&time| time <= YEAR).ok_or_else(|| SetupError::BadValue {
        key: "time".into(),
        value: excerpt(text),
        allowed: DURATION_FORM.into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_may_have_a_fraction_or_several_units_but_not_none() {
        let ms = |text| parse_duration(text).ok().map(|time| time.as_millis());
        let times = ["1m30s", " 200 MS", ".5s", "0.200000s", "0.1h", "1.5m", "0ms"].map(ms);
        assert_eq!(times, [90_000, 200, 500, 200, 360_000, 90_000, 0].map(Some));
        assert_eq!(["200", "", "s", "-1s", "9000h"].map(ms), [None; 5]);
    }
}
