//! From a file's bytes to its text.

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use wuzi_board::Color;
use wuzi_board::record::{self, Overrides};

use crate::{game, played, refusal};

/// Names that end in the first byte of another encoding's character, or hold `\` or `]` as their second.
const NAMES: [(&Encoding, &str, &str); 6] = [
    (GBK, "GB2312", "吴镝"),
    (BIG5, "big5", "許功也"),
    (SHIFT_JIS, "cp932", "能登 表江"),
    (EUC_KR, "EUC-KR", "김민수"),
    (WINDOWS_1251, "Windows-1251", "Артемий"),
    (WINDOWS_1252, "ISO-8859-1", "Miloš…"),
];

fn file(encoding: &'static Encoding, declared: &str, name: &str) -> Vec<u8> {
    encoding.encode(&format!("(;{declared}PW[{name}];B[cd]C[{name}];W[ef];B[gg])")).0.into()
}

#[track_caller]
fn assert_whole(game: &record::Record, name: &str) {
    assert_eq!((played(game).as_str(), game.name(Color::White)), ("c12e10g9", Some(name)));
}

#[test]
fn a_declared_encoding_counts() {
    for (encoding, label, name) in NAMES {
        let game = game(file(encoding, &format!("CA[{label}]"), name));
        assert_whole(&game, name);
        assert_eq!(game.warnings(), &[] as &[String]);
    }
}

#[test]
fn a_named_encoding_wins_over_a_declared_one() {
    for (encoding, label, name) in NAMES {
        let overrides = Overrides::default().with_encoding(label.parse().ok());
        assert_whole(&record::read(&file(encoding, "CA[KOI8-R]", name), overrides).unwrap().games()[0], name);
    }
    assert!("klingon".parse::<wuzi_board::text::Encoding>().unwrap_err().to_string().contains("big5"));
}

#[test]
fn a_declaration_lies_about_utf_8_in_both_directions() {
    assert_whole(&game("(;CA[gb2312]PW[黑方];B[cd];W[ef];B[gg])"), "黑方");
    for label in ["UTF-8", "UTF-16", "no such"] {
        assert_whole(&game(file(GBK, &format!("CA[{label}]"), "五子棋的白方")), "五子棋的白方");
    }
}

#[test]
fn a_guess_is_told() {
    for (encoding, name) in [
        (WINDOWS_1251, "Артемий Иванов"),
        (WINDOWS_1252, "Miloš"),
        (WINDOWS_1252, "René"),
        (SHIFT_JIS, "なかむら"),
    ] {
        let game = game(file(encoding, "", name));
        assert_eq!(played(&game), "c12e10g9");
        assert_eq!(game.name(Color::White), Some(name));
        assert!(game.warnings()[0].contains("is taken to be"), "{name}");
    }
    assert!(game(b"(;CA[GBK]PB[\x81 ];B[aa])").warnings()[0].contains("cannot be read as GBK"));
}

#[test]
fn a_binary_file_is_refused_without_its_bytes() {
    let mut random = fastrand::Rng::with_seed(1);
    let noise: Vec<u8> = std::iter::repeat_with(|| random.u8(..)).take(200_000).collect();
    for bytes in [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], b"PK\x03\x04\x14\0secret", b"h\08\0i\09\0", &noise] {
        assert!(refusal(bytes).starts_with("this is a binary file"));
    }
}
