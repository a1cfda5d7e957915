//! From lines of text to commands.

use wuzi_board::text::excerpt;

/// More than any board holds. A longer list is cut here, and then fails by naming a cell twice.
const MOST_POINTS: usize = 1000;
/// The commands that end a list whose `DONE` is missing.
const FRESH_STARTS: &[&str] = &[
    "about",
    "start",
    "rectstart",
    "restart",
    "begin",
    "turn",
    "takeback",
    "board",
    "yxboard",
    "swap2board",
];

/// Arguments stay text: what they mean depends on the board.
#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    About,
    Start(String),
    Restart,
    Begin,
    Turn(String),
    Takeback(String),
    Info {
        key: String,
        value: String,
    },
    List(List, Vec<String>),
    ShowInfo,
    ShowForbidden,
    BestMoves(String),
    Defences,
    /// So many moves, and the score to aim at.
    Balance(usize, String),
    /// A step of Swap2, on the board as it stands.
    Swap2Step(u8),
    ResetBans,
    ClearHash,
    Database,
    Stop,
    End,
    Unfinished,
    Unknown(String),
}

/// The commands that are followed by points and `DONE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    Board,
    QuietBoard,
    Swap2,
    /// A step of Soosyrv-8.
    Soosyrv(u8),
    Ban,
    Unban,
}

impl Command {
    pub fn thinks(&self) -> bool {
        use Command::{Balance, Begin, BestMoves, Defences, Swap2Step, Turn};
        matches!(self, Begin | Turn(_) | BestMoves(_) | Defences | Balance(..) | Swap2Step(_))
            || matches!(self, Command::List(List::Board | List::Swap2 | List::Soosyrv(_), _))
    }
}

#[derive(Default)]
enum State {
    #[default]
    Idle,
    Listing(List, Vec<String>),
    /// After a database command, which may or may not have a list.
    Skipping,
}

#[derive(Default)]
pub struct Parser {
    state: State,
}

impl Parser {
    /// The commands that this line completes. A list may share lines with its command and with the next.
    pub fn feed(&mut self, line: &str) -> Vec<Command> {
        let mut commands = Vec::new();
        let mut rest = line.trim_start_matches('\u{feff}').trim();
        while !rest.is_empty() {
            let (word, after) = first_word(rest);
            let name = word.to_ascii_lowercase();
            let interrupts = matches!(name.as_str(), "end" | "info" | "stop" | "yxstop");
            rest = after;
            match (std::mem::take(&mut self.state), name.as_str()) {
                (State::Listing(list, points), "done") => commands.push(Command::List(list, points)),
                (State::Skipping, "done") => {}
                (State::Skipping, _) if word.starts_with(|c: char| c.is_ascii_digit()) => {
                    self.state = State::Skipping
                }
                (State::Listing(list, mut points), name) if !interrupts && !FRESH_STARTS.contains(&name) => {
                    add_point(&mut points, word);
                    self.state = State::Listing(list, points);
                }
                (state, name) => {
                    if interrupts {
                        self.state = state;
                    } else if matches!(state, State::Listing(..)) {
                        commands.push(Command::Unfinished);
                    }
                    commands.extend(self.begin(name, &mut rest));
                }
            }
        }
        commands
    }

    /// Opens a list, or takes the rest of the line as arguments.
    fn begin(&mut self, name: &str, rest: &mut &str) -> Option<Command> {
        let list = match name {
            "board" => List::Board,
            "yxboard" => List::QuietBoard,
            "swap2board" => List::Swap2,
            "yxsoosorvstep1" => return Some(Command::List(List::Soosyrv(1), Vec::new())),
            _ if let Some(Ok(step @ 2..=6)) = name.strip_prefix("yxsoosorvstep").map(str::parse) => {
                List::Soosyrv(step)
            }
            "yxblock" => List::Ban,
            "yxblockundo" => List::Unban,
            _ if name.starts_with("yx") && name.contains("database") => {
                let done = rest.split_whitespace().any(|word| word.eq_ignore_ascii_case("done"));
                (self.state, *rest) = (if done { State::Idle } else { State::Skipping }, "");
                return Some(Command::Database);
            }
            _ => return Some(one_line_command(name, std::mem::take(rest))),
        };
        self.state = State::Listing(list, Vec::new());
        None
    }
}

fn one_line_command(name: &str, arguments: &str) -> Command {
    match name {
        "about" => Command::About,
        "start" | "rectstart" => Command::Start(arguments.into()),
        "restart" => Command::Restart,
        "begin" => Command::Begin,
        "turn" => Command::Turn(arguments.into()),
        "takeback" => Command::Takeback(arguments.into()),
        "info" => {
            let (key, value) = first_word(arguments);
            Command::Info { key: key.to_ascii_lowercase(), value: value.into() }
        }
        "yxshowinfo" => Command::ShowInfo,
        "yxshowforbid" => Command::ShowForbidden,
        "yxnbest" => Command::BestMoves(arguments.into()),
        "yxsearchdefend" => Command::Defences,
        "yxbalanceone" => Command::Balance(1, arguments.into()),
        "yxbalancetwo" => Command::Balance(2, arguments.into()),
        _ if let Some(Ok(step @ 1..=3)) = name.strip_prefix("yxswap2step").map(str::parse) => {
            Command::Swap2Step(step)
        }
        "yxblockreset" => Command::ResetBans,
        "yxhashclear" => Command::ClearHash,
        "stop" | "yxstop" => Command::Stop,
        "end" => Command::End,
        _ => Command::Unknown(excerpt(name)),
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// A space beside a comma does not part two points.
fn add_point(points: &mut Vec<String>, word: &str) {
    let has_room = points.len() < MOST_POINTS;
    match points.last_mut() {
        Some(last) if last.ends_with(',') || word.starts_with(',') => {
            *last = excerpt(&format!("{last}{word}"))
        }
        _ if has_room => points.push(excerpt(word)),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Vec<Command> {
        let mut parser = Parser::default();
        text.lines().flat_map(|line| parser.feed(line)).collect()
    }

    #[test]
    fn a_list_may_lie_on_one_line_or_on_many() {
        let board = || Command::List(List::QuietBoard, vec!["7,7,1".into(), "8,8,2".into()]);
        assert_eq!(parse("YXBOARD 7,7,1 8,8,2 DONE yxnbest 2"), [board(), Command::BestMoves("2".into())]);
        assert_eq!(parse("yxboard\r\n7, 7, 1\r\n\r\n8,8,2\r\ndone"), [board()]);
    }

    #[test]
    fn a_list_without_done_swallows_neither_the_end_nor_a_new_game() {
        assert_eq!(parse("BOARD\n7,7,1\nEND"), [Command::End]);
        assert_eq!(parse("BOARD\n7,7,1\nRESTART"), [Command::Unfinished, Command::Restart]);
    }

    #[test]
    fn a_database_command_takes_its_points_and_nothing_else() {
        let commands = parse("yxquerydatabaseall\n7,7\ndone\nyxsavedatabase\nbegin");
        assert_eq!(commands, [Command::Database, Command::Database, Command::Begin]);
    }
}
