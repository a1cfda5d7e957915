//! The items that have moved to another crate, where cargo-semver-checks loses sight of them, at their released paths.

use std::time::Duration;

use wuzi::evaluators::pattern::Seat;
use wuzi::evaluators::{Options, SetupError, parse_duration};
use wuzi::lab::Level;
use wuzi::lab::learn::Harvest;
use wuzi::search::{Player, SearcherKind};

#[test]
fn options_keep_their_methods() -> Result<(), SetupError> {
    let mut options: Options = "a=on,b=7,c=2s,d=x,e=y".parse()?;
    options.set("f", 1);
    assert_eq!(
        (options.remove("f"), options.peek("e"), options.iter().count()),
        (Some("1".into()), Some("y"), 5)
    );
    assert_eq!((options.switch("a")?, options.number("b", 0..=9)?), (Some(true), Some(7)));
    assert_eq!(options.duration("c")?, Some(parse_duration("2000ms")?));
    assert_eq!(options.parsed("d", "x", |text| text.chars().next())?, Some('x'));
    assert!(matches!(options.finish("mine"), Err(SetupError::UnknownOption { key, .. }) if key == "e"));
    assert_eq!(parse_duration("1.5s")?, Duration::from_millis(1500));
    Ok(())
}

#[test]
fn levels_and_searchers_keep_their_names() -> Result<(), SetupError> {
    let hard: Level = "hard".parse()?;
    let player: Player = hard.player();
    assert_eq!((hard.name(), Level::ALL.len(), player.searcher()), ("hard", 6, SearcherKind::AlphaBeta));
    assert_eq!(SearcherKind::ALL.iter().map(|kind| kind.name()).next_back(), Some("pvs"));
    assert_eq!("nnue".parse::<Player>()?.searcher(), "pvs".parse()?);
    assert_eq!((Seat::ALL[3], Harvest::default().games), (Seat::RenjuWhite, 0));
    Ok(())
}
