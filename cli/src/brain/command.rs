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
/// The commands of Yixin-Board whose next line is a file's name.
const WITH_PATH: &[&str] = &[
    "yxsetdatabase",
    "yxlibtodb",
    "yxtxttodb",
    "yxdbtopos",
    "yxdbtotxt",
    "yxdbtotxtall",
    "yxdbmerge",
    "yxdbsplit",
    "yxhashdump",
    "yxhashload",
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
    /// A routine one comes with each move or keystroke, and not because a person asked.
    Database {
        is_routine: bool,
    },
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
    /// After a `yx` command that wuzi lacks, which may or may not have a list.
    Skipping,
    /// Inside the quotes of a comment, which may run over many lines.
    Quoted,
    BeforePath,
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
            if let State::Quoted | State::BeforePath = self.state {
                let after = if matches!(self.state, State::Quoted) { after_quote(rest) } else { Some("") };
                let Some(after) = after else { break };
                (self.state, rest) = (State::Skipping, after.trim_start());
                continue;
            }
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
            "yxedittextdatabase" if let Some(comment) = rest.strip_prefix('"') => {
                (self.state, *rest) = (State::Quoted, comment);
                return Some(Command::Database { is_routine: true });
            }
            _ => {
                let arguments = std::mem::take(rest);
                let command = one_line_command(name, arguments);
                if name.starts_with("yx") && matches!(command, Command::Database { .. } | Command::Unknown(_))
                {
                    let awaits_path = WITH_PATH.contains(&name) && arguments.is_empty();
                    self.state = if awaits_path { State::BeforePath } else { State::Skipping };
                }
                return Some(command);
            }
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
        _ if name.starts_with("yx") && (name.contains("database") || name.contains("db")) => {
            Command::Database { is_routine: name.starts_with("yxquery") }
        }
        _ => Command::Unknown(excerpt(name)),
    }
}

/// What follows the closing quote, if it is on this line.
fn after_quote(text: &str) -> Option<&str> {
    let mut chars = text.chars();
    loop {
        match chars.next()? {
            '"' => return Some(chars.as_str()),
            '\\' => _ = chars.next(),
            _ => {}
        }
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
        assert_eq!(
            commands,
            [true, false]
                .map(|is_routine| Command::Database { is_routine })
                .into_iter()
                .chain([Command::Begin])
                .collect::<Vec<_>>()
        );
    }

    #[test]
    fn a_persons_text_is_never_a_command() {
        for text in [
            "yxedittextdatabase \"the\nend is near\n\nStart 9\r\nsay \\\"done\\\"\nstop \\\\\"7,7\n8,8\ndone",
            "yxedittextdatabase \"\nend\n\"done",
            "yxedittextdatabase \"\"7,7\ndone",
            "yxeditlabeldatabase 3,3 done\n7,7\ndone",
            "yxeditlabeldatabase 3,3 \"\n7,7\ndone",
            "yxsetdatabase\nend games.db",
            "yxlibtodb\nstart 15.lib",
            "yxhashload\nEND",
            "yxblockpath\n7,7\n8,8\ndone",
        ] {
            assert_eq!(parse(&format!("{text}\nbegin"))[1..], [Command::Begin], "{text}");
        }
    }
}
