use clap::Parser;
use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use wuzi_board::notation::write_moves;
use wuzi_board::{Board, ByColor, MAX_SIZE, MIN_SIZE, Rule};
use wuzi_search::Registry;

use super::*;
use crate::play::LineupArgs;

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    lineup: LineupArgs,
}

fn at_table(board: Board, flags: &str, test: impl FnOnce(&mut Screen)) {
    let registry = Registry::default();
    let flags = Flags::parse_from(["play"].into_iter().chain(flags.split(' ')));
    let lineup = flags.lineup.lineup(&registry, board.to_move(), ByColor::default()).unwrap();
    let mut game = Game::new(&registry, board, lineup).unwrap().with_pace(Some(Duration::ZERO));
    test(&mut Screen::new(&mut game, false));
}

fn board(size: usize, rule: Rule, moves: &str) -> Board {
    Board::from_text(size, rule, moves).unwrap()
}

impl Screen<'_, '_> {
    fn picture(&mut self, width: u16, height: u16) -> String {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let frame = terminal.draw(|frame| self.draw(frame)).unwrap();
        let row = |y| (0..width).map(|x| frame.buffer[(x, y)].symbol()).collect::<String>();
        (0..height).map(|y| row(y).trim_end().to_owned() + "\n").collect()
    }

    /// A line end stands for Enter, and arrows for the arrow keys.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '←' => KeyCode::Left,
                '↑' => KeyCode::Up,
                '⌫' => KeyCode::Backspace,
                key => KeyCode::Char(key),
            };
            self.handle(Event::Key(code.into()));
        }
        self
    }

    fn click(&mut self, column: u16, row: u16) {
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.handle(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
    }

    fn settle(&mut self) -> &mut Self {
        while self.is_running() {
            self.advance().unwrap();
            thread::sleep(Duration::from_millis(1));
        }
        self
    }

    fn moves(&self) -> String {
        write_moves(&self.game.board().moves())
    }
}

#[test]
fn the_screen_shows_the_rule_the_last_move_and_fouls() {
    at_table(board(9, Rule::Renju, "c5a1d5a2e6a4e7"), "--humans --eval points:greedy", |screen| {
        screen.keys("i9\ne5\n");
        assert_eq!(screen.game.board().ply(), 8);
        insta::assert_snapshot!(screen.picture(60, 19));
        screen.keys("e5\n");
        assert!(screen.picture(80, 24).contains("White has won: e5 is a foul"));
    });
}

#[test]
fn a_narrow_screen_shows_the_winning_five() {
    at_table(board(7, Rule::Freestyle, "b4a1c4a2d4a3e4a5"), "--humans", |screen| {
        insta::assert_snapshot!(screen.keys("F4\n").picture(48, 10));
    });
}

#[test]
fn arrows_stop_at_the_edge_and_typing_can_be_corrected() {
    at_table(board(5, Rule::Freestyle, ""), "--humans", |screen| {
        screen.keys("←←←←↑\n").keys("d9⌫2\n").keys("d2\n");
        assert_eq!((screen.moves().as_str(), screen.message.text.as_str()), ("a4d2", "d2 is taken"));
    });
}

#[test]
fn a_click_plays_the_point_that_is_drawn_there() {
    for (width, height) in [(100, 40), (80, 24), (30, 12)] {
        at_table(board(22, Rule::Freestyle, "a1v22"), "--humans", |screen| {
            screen.picture(width, height);
            let picture = screen.keys("u21").picture(width, height);
            let found = picture.lines().enumerate().find_map(|(row, line)| Some((line.find("(O)")?, row)));
            let (bracket, row) = found.expect(&picture);
            screen.click(bracket as u16 + 1, row as u16 + 1);
            screen.click(0, height - 1);
            assert_eq!(screen.moves(), "a1v22v21", "{picture}");
        });
    }
}

#[test]
fn every_board_fits_an_ordinary_terminal_and_none_breaks_a_tiny_one() {
    for size in MIN_SIZE..=MAX_SIZE {
        at_table(board(size, Rule::Renju, "a1"), "--humans --eval points:greedy", |screen| {
            screen.has_color = size % 2 == 0;
            assert!(screen.picture(80, 24).contains("White to move"));
            assert!(!screen.viewport.is_cut(screen.game.board()), "{size}");
            for keys in ["\t", "?", "xs"] {
                screen.keys(keys);
                for (width, height) in [(0, 0), (1, 1), (5, 2), (9, 30), (90, 1), (20, 8)] {
                    assert_eq!(screen.picture(width, height).lines().count(), usize::from(height));
                }
            }
        });
    }
}

#[test]
fn a_letter_that_is_a_column_needs_enter_to_be_a_command() {
    at_table(board(22, Rule::Freestyle, "a1b2"), "--humans", |screen| {
        assert_eq!(screen.keys("u3\n").moves(), "a1b2u3");
        assert_eq!(screen.keys("u\nu\n").moves(), "a1");
        assert!(!screen.keys("q").is_leaving);
        assert!(screen.keys("\n").is_leaving);
    });
}

#[test]
fn the_keys_work_while_the_engine_thinks() {
    at_table(Board::default(), "--eval points --depth 40 --time 1h", |screen| {
        screen.keys("h8\n").advance().unwrap();
        assert!(screen.keys("\t").picture(80, 24).contains("White is thinking"));
        assert_eq!(screen.keys("a1\n").message.text, "it is the engine's turn");
        assert_eq!(screen.keys("u").settle().moves(), "");
        screen.keys("r").advance().unwrap();
        assert_eq!(screen.keys("z").settle().game.board().ply(), 2);
    });
}

#[test]
fn swapping_the_evaluator_keeps_the_search_and_comes_round_again() {
    at_table(Board::default(), "--eval rays:greedy,classes=31,kill=on", |screen| {
        let name = |screen: &Screen| screen.game.name(wuzi_board::Color::White);
        assert!(screen.keys("h8\n").settle().keys("\tv").picture(80, 24).contains("Heat map: points"));
        assert_eq!(name(screen), "points:greedy,kill=on");
        screen.keys(&"v".repeat(Registry::default().names().count() - 1));
        assert_eq!(name(screen), "rays:greedy,classes=31,kill=on");
    });
}

#[test]
fn undo_pauses_two_engines() {
    at_table(board(7, Rule::Freestyle, ""), "--watch --eval points:greedy --seed 1", |screen| {
        let plies = screen.settle().game.board().ply();
        assert_eq!(screen.keys("uu").settle().game.board().ply(), plies - 2);
        assert!(screen.keys(" ").settle().game.board().outcome().is_some());
    });
}

#[test]
fn saving_asks_before_it_replaces_another_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.sgf");
    std::fs::write(&path, "my notes").unwrap();
    at_table(Board::default(), "--humans", |screen| {
        screen.game.keep_in(crate::play::SaveFile::at(&path));
        assert!(screen.keys("h8\ns\n").picture(80, 24).contains("Replace it? (y/n)"));
        screen.keys("\n");
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "my notes");
        screen.keys("\ny").keys("a1\ns\n");
        assert!(std::fs::read_to_string(&path).unwrap().contains("W[ao]"));
    });
}

#[test]
fn a_file_that_is_edited_in_mid_game_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.sgf");
    at_table(Board::default(), "--humans", |screen| {
        screen.game.keep_in(crate::play::SaveFile::at(&path));
        screen.game.save_every_move(wuzi_lab::files::Existing::Keep).unwrap();
        std::fs::write(&path, "my notes").unwrap();
        assert!(screen.keys("h8\n").picture(80, 24).contains("the game is not saved"));
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "my notes");
        std::fs::remove_file(&path).unwrap();
        assert_eq!(screen.keys("a1\n").game.saved_at(), Some(&*path));
        assert!(screen.game.save_failure().is_none());
    });
}

#[test]
fn a_lost_game_offers_a_lower_level_a_review_and_another_try() {
    at_table(board(9, Rule::Freestyle, "a1d5a9e5i1f5"), "--level 12 --seed 1", |screen| {
        let picture = screen.keys("i9\n").settle().keys("a3\n").settle().picture(80, 24);
        assert!(picture.contains("White has won") && picture.contains("level-11"), "{picture}");
        assert!(screen.keys("r").settle().picture(80, 40).contains("Black's win rate"));
        let plies = screen.keys("t").settle().game.board().ply();
        assert!(plies % 2 == 0 && screen.message.text.starts_with(&format!("Move {} again", plies + 1)));
    });
}

#[test]
fn a_move_gains_the_increment_and_a_fallen_flag_loses() {
    at_table(Board::default(), "--humans", |screen| {
        screen.game.set_clock("1+600".parse().ok());
        screen.keys("h8\n");
        let left = |color| screen.game.clock().unwrap().left(color).as_secs() / 60;
        assert!(left(wuzi_board::Color::Black) > 1 && left(wuzi_board::Color::White) <= 1);
        screen.game.set_clock("1ms".parse().ok());
        thread::sleep(Duration::from_millis(2));
        screen.advance().unwrap();
        assert!(screen.picture(80, 24).contains("White loses on time"));
    });
}
