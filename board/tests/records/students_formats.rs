//! What students bring: contest records, printed arrays and data sets.

use wuzi_board::{Board, Color, Outcome, Rule};

use crate::{game, games, played, refusal};

#[test]
fn a_contest_record_is_renju_and_its_first_team_has_black() {
    let record = "{[C5][甲队][乙队][后手胜][2026.08.01 09:00 某地][某赛];B(H,8)MARK[1];W(a, 14)}";
    let in_gbk = encoding_rs::GBK.encode(record).0.to_vec();
    for file in [record.into(), record.replace("{[C5]", "{{C5}").into_bytes(), in_gbk] {
        let game = game(file);
        assert_eq!((played(&game), game.rule(), game.warnings()), ("h8a14".into(), Rule::Renju, &[][..]));
        assert_eq!(
            (game.name(Color::White), game.result()),
            (Some("乙队"), Some(Outcome::Win(Color::White)))
        );
    }
    assert_eq!(games(format!("{record}\r\n{record}")).len(), 2);
    assert_eq!(game(record.replace('}', "")).warnings(), ["the record ends in the middle of the game"]);
}

#[test]
fn a_matrix_is_a_diagram_with_its_top_row_first() {
    let rows = ["0 2 0 0 0 0", "0 0 0 0 0 0", "0 0 1 1 0 0", "0 0 0 0 0 0", "0 0 0 0 0 0", "0 0 0 0 0 0"];
    let with = |gap: &str| rows.map(|row| row.replace(' ', gap));
    let labelled = (0..).zip(with(",")).map(|(number, row)| format!("{number},{row}\n"));
    let expected = Board::from_text(6, Rule::Freestyle, "c4b6d4").unwrap().key();
    for file in [
        rows.join("\n"),
        with(";").join("\r\r\n"),
        with("\t").join("\n").replace('2', "-1"),
        format!("[[{}]]", rows.join("]\n [")),
        format!("[[{}]]", with(", ").join("], [")),
        format!("array([[{}.]], dtype=float32)", with("., ").join(".],\n       [")),
        format!(",0,1,2,3,4,5\n{}", String::from_iter(labelled)),
    ] {
        assert_eq!((game(&file).size(), game(&file).main_line().board().key()), (6, expected), "{file}");
    }
    assert_eq!(games(format!("{0}\n\n{0}", rows.join("\n"))).len(), 2);
    assert!(refusal(rows[1..].join("\n")).contains("6 cells, but the diagram has 5 rows"));
    assert_eq!(games("0,0,1,-1,2,2\n".repeat(6)).len(), 6);
}

#[test]
fn a_data_sets_label_counts_only_where_the_board_shows_nothing() {
    let file = "winner,moves\nwhite a1 b1 a2 b2 a3 b3 a4 b4 a5\nblack,h8 i9\ndraw h8\nunknown h8 i9\n";
    let [black, draw] = [Some(Outcome::Win(Color::Black)), Some(Outcome::Draw)];
    assert_eq!(Vec::from_iter(games(file).iter().map(|it| it.result())), [black, black, draw, None]);
    assert_eq!(game("black h8 white i9").result(), None);
}

#[test]
fn json_is_refused_by_name() {
    for file in
        ["{\n  \"side\": 2,\n  \"stones\": \"A1H8\"\n}", "[ {'moves': 'h8i9'} ]", r#"[["h8"], ["i9"]]"#]
    {
        assert!(refusal(file).contains("JSON"), "{file}");
    }
}
