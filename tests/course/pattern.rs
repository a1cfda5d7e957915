//! Expected output, in which a line of `...` skips lines and `[..]` skips within a line.

const SKIPPED_LINES: &str = "...";
const SKIPPED_TEXT: &str = "[..]";

fn fits(pattern: &str, line: &str) -> bool {
    let Some((start, rest)) = pattern.split_once(SKIPPED_TEXT) else { return pattern == line };
    let Some(line) = line.strip_prefix(start) else { return false };
    (0..=line.len()).filter_map(|skipped| line.get(skipped..)).any(|line| fits(rest, line))
}

/// Without the spaces and empty lines at the end, which nobody sees.
pub fn lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).collect()
}

/// The pattern nearest to `expected` that `actual` fits. It is `expected` itself if that fits.
pub fn mended<'a>(expected: &[&'a str], actual: &[&'a str]) -> Vec<&'a str> {
    // An edit distance. Adding is cheap, so that a heading after `...` is followed by all that comes after it.
    const ADD: usize = 1;
    const DROP: usize = 2000;
    let replace = |old: &str, new: &str| {
        let words = || old.split_whitespace();
        let lost = words().filter(|word| !new.split_whitespace().any(|it| it == *word)).count();
        500 + 1000 * lost / words().count().max(1)
    };

    // For each pair of places: the cost from there on, the next pair, and the line to write.
    let mut best = vec![vec![(0, (0, 0), None); actual.len() + 1]; expected.len() + 1];
    for e in (0..=expected.len()).rev() {
        for a in (0..=actual.len()).rev() {
            let (old, new) = (expected.get(e).copied(), actual.get(a).copied());
            let steps = match (old, new) {
                (None, None) => continue,
                (None, _) => vec![(ADD, (e, a + 1), new)],
                (Some(SKIPPED_LINES), None) => vec![(0, (e + 1, a), old)],
                (Some(SKIPPED_LINES), _) => vec![(0, (e + 1, a), old), (0, (e, a + 1), None)],
                (_, None) => vec![(DROP, (e + 1, a), None)],
                (Some(pattern), Some(line)) => {
                    let (cost, kept) =
                        if fits(pattern, line) { (0, old) } else { (replace(pattern, line), new) };
                    vec![(cost, (e + 1, a + 1), kept), (ADD, (e, a + 1), new), (DROP, (e + 1, a), None)]
                }
            };
            let totals =
                steps.into_iter().map(|(cost, next, line)| (cost + best[next.0][next.1].0, next, line));
            best[e][a] = totals.min_by_key(|step| step.0).unwrap();
        }
    }
    let (mut place, mut mended) = ((0, 0), Vec::new());
    while place != (expected.len(), actual.len()) {
        let (_, next, line) = best[place.0][place.1];
        mended.extend(line);
        place = next;
    }
    mended
}

#[test]
fn output_that_fits_leaves_the_pattern_alone() {
    for pattern in ["a\n12 ms\nz", "...\n[..] ms\n...", "a\n...\n1[..]m[..]\nz\n...", "..."] {
        assert_eq!(mended(&lines(pattern), &["a", "12 ms", "z"]), lines(pattern));
    }
}

#[test]
fn mending_changes_what_is_stale_and_keeps_the_skips() {
    let actual = ["board", "board", "score is 7", "took 3 ms", "new", "end"];
    for (stale, fresh) in [
        ("...\nscore is 5\ntook [..] ms\nend", "...\nscore is 7\ntook [..] ms\nnew\nend"),
        ("board\n...\nend\ngone", "board\n...\nend"),
        ("...\n[..] s\nnew\n...", "...\ntook 3 ms\nnew\n..."),
    ] {
        assert_eq!(mended(&lines(stale), &actual), lines(fresh));
    }
}
