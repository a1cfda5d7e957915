//! Seeded damage to a file of each format. `WUZI_FUZZ=1000000` asks for more cases a format.

use fastrand::Rng;
use wuzi_board::record::{self, Format, Overrides, read_openings};
use wuzi_board::{Rule, notation, text};

use crate::players_formats::{LIBRARY, PLAYOK, POS, RIF, SAV};
use crate::{SAMPLES, games, played};

const WORDS: &[&str] = &[
    "(",
    ")",
    ";",
    "[",
    "]",
    "\\",
    ",",
    "\n",
    " ",
    "-",
    "0",
    "21",
    "99999999999999999999",
    "-32768",
    "-9223372036854775808",
    "B[",
    "W[tt]",
    "AB[aa:zz]",
    "AE[aa]",
    "PL[W]",
    "SZ[5]",
    "C[",
    "Piskvorky 5x5",
    "X",
    "#",
    "\x1b",
    "\0",
    "棋",
    "Ｈ８",
    "\u{feff}",
    "c3 is a foul",
];

fn damage(sample: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for _ in 0..rng.usize(1..6) {
        let start = rng.usize(0..=bytes.len());
        let end = (start + rng.usize(0..4).pow(2)).min(bytes.len());
        let filling = match rng.u8(0..8) {
            0 => vec![rng.u8(..)],
            1 => bytes[start..end].repeat(rng.usize(2..30)),
            2 => bytes[rng.usize(0..=start)..end].to_vec(),
            3 => Vec::new(),
            _ => rng.choice(WORDS).unwrap().as_bytes().to_vec(),
        };
        bytes.splice(start..end, filling);
    }
    bytes.truncate(rng.usize(0..=bytes.len() * 8));
    bytes
}

#[track_caller]
fn assert_harmless(text: &str) {
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
}

/// A file is refused in safe words, or gives games that SGF then holds exactly.
fn check(bytes: &[u8], overrides: Overrides) {
    _ = read_openings(bytes, 15, Rule::Renju).inspect_err(|error| assert_harmless(&error.to_string()));
    _ = notation::parse_moves(&text::decode(bytes)).inspect_err(|error| assert_harmless(&error.to_string()));
    let file = match record::read(bytes, overrides) {
        Ok(file) => file,
        Err(error) => return assert_harmless(&error.to_string()),
    };
    for game in file.games() {
        let sgf = game.to_sgf();
        assert_harmless(&format!("{sgf}{}{}", played(game), game.warnings().concat()));
        let copy = &games(&sgf)[0];
        assert_eq!(copy.main_line().board().key(), game.main_line().board().key(), "{sgf}");
        assert_eq!(copy.to_sgf(), sgf);
    }
    for format in [Format::RenLib, Format::Psq, Format::MoveList] {
        _ = record::write(file.games(), format);
    }
}

#[test]
fn damaged_files_never_panic_and_survive_sgf() {
    let cases = std::env::var("WUZI_FUZZ").map_or(3000, |cases| cases.parse().unwrap());
    let samples = SAMPLES.into_iter().chain([PLAYOK, RIF, SAV]).map(str::as_bytes).chain([LIBRARY, POS]);
    for (sample, seed) in samples.flat_map(|sample| (0..cases).map(move |seed| (sample, seed))) {
        let mut rng = Rng::with_seed(seed);
        let bytes = damage(sample, &mut rng);
        let overrides = Overrides::new(Some(rng.usize(4..24)).filter(|_| seed % 4 == 0), None);
        let outcome = std::panic::catch_unwind(|| check(&bytes, overrides));
        assert!(outcome.is_ok(), "seed {seed}: {}", bytes.escape_ascii());
    }
}
