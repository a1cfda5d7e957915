//! The game as plain lines, for pipes, scripts and screen readers.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use wuzi_board::Color;
use wuzi_board::text::{decode, printable};

use super::command::{Command, WORDS};
use super::save_file::Occupied;
use super::{Game, Wake, wake_channel};
use crate::output;
use wuzi_api::draw::Diagram;

/// How often a thinking engine is asked whether it is done.
const TICK: Duration = Duration::from_millis(2);
/// Far more than the moves of the longest game. A longer line is taken in pieces.
const MAX_LINE_BYTES: u64 = 64 << 10;

/// Lines of input. They wait in a queue while an engine thinks, and only a signal jumps it.
struct Input {
    wakes: Receiver<Wake<Option<String>>>,
    /// Each message asks the reader for one more line, so that endless input is not piled up.
    demand: Sender<()>,
    commands: VecDeque<Command>,
}

pub fn run(game: &mut Game) -> anyhow::Result<()> {
    let mut input = Input::open()?;
    let (black, white) = (game.name(Color::Black), game.name(Color::White));
    let invitation = if game.is_watched() { "" } else { " Type a cell such as h8, or help." };
    say(&format!("Black (X): {black}. White (O): {white}.{invitation}"))?;
    let (mut shown, mut awaits_review) = (String::new(), false);
    while let_engines_play(game, &input)? {
        let diagram = Diagram::new(game.board()).with_choice(game.hint()).with_marks(game.offers());
        let diagram = game.heat().into_iter().fold(diagram, Diagram::with_heat).to_string();
        let is_over = game.outcome().is_some();
        if diagram != shown && (is_over || input.commands.is_empty()) {
            output::print(&diagram)?;
            shown = diagram;
        }
        // A script's game ends here, and a person may want to look back.
        if is_over && !io::stdin().is_terminal() {
            break;
        }
        if let Some(reviewed) = game.reviewed().filter(|_| std::mem::take(&mut awaits_review)) {
            output::print(reviewed.text(output::terminal_width()))?;
        }
        if input.commands.is_empty() {
            say(&prompt(game))?;
        }
        let command = input.next_command()?;
        awaits_review = command == Some(Command::Review);
        match command {
            None | Some(Command::Quit) => break,
            Some(Command::Help) => {
                output::print(WORDS.map(|(word, does)| format!("{word:15}{does}\n")).concat())?
            }
            Some(command) => match game.obey(command) {
                Ok(news) => say(&news)?,
                Err(error) => {
                    // The rest of the line was meant for another position.
                    input.commands.clear();
                    let way_out = if error.is::<Occupied>() { ": type save! to replace it" } else { "" };
                    output::note(format_args!("error: {error:#}{way_out}"));
                }
            },
        }
    }
    Ok(())
}

fn prompt(game: &Game) -> String {
    if game.outcome().is_some() {
        let offer = game.offered_level().map(|(_, next)| {
            format!(" To move to the next level, type level {}.", next.name().trim_start_matches("level-"))
        });
        return format!("Type review, retry, new or quit.{}", offer.unwrap_or_default());
    }
    let clock = game.clock().map(|clock| format!("{} has {}.", game.turn(), clock.face(game.turn())));
    Vec::from_iter(game.prompt(["stay", "swap", "more"]).into_iter().chain(clock)).join(" ")
}

/// Waits for a human's turn or the end of the game. It gives false if a signal came first.
fn let_engines_play(game: &mut Game, input: &Input) -> anyhow::Result<bool> {
    let mut next_move = Instant::now();
    while game.is_busy() {
        if Instant::now() >= next_move
            && let Some(news) = game.advance()?
        {
            say(&news)?;
            next_move = Instant::now() + game.pace(false);
        } else if !matches!(input.wakes.recv_timeout(TICK), Err(RecvTimeoutError::Timeout)) {
            return Ok(false);
        }
    }
    game.save_failure().inspect(|failure| output::warn(format_args!("{failure:#}")));
    Ok(true)
}

fn say(news: &str) -> anyhow::Result<()> {
    if news.is_empty() { Ok(()) } else { output::print(printable(news) + "\n") }
}

impl Input {
    fn open() -> anyhow::Result<Input> {
        let (sender, wakes) = wake_channel()?;
        let (demand, demands) = std::sync::mpsc::channel();
        thread::spawn(move || {
            let mut lines = VecDeque::new();
            for () in demands {
                let read = if lines.is_empty() { read_more(&mut lines) } else { Ok(()) };
                drop(sender.send(read.map_or_else(Wake::Failed, |()| Wake::Input(lines.pop_front()))));
            }
        });
        Ok(Input { wakes, demand, commands: VecDeque::new() })
    }

    /// None at the end of the input, or on a signal.
    fn next_command(&mut self) -> anyhow::Result<Option<Command>> {
        while self.commands.is_empty() {
            self.demand.send(())?;
            match self.wakes.recv()? {
                Wake::Input(Some(line)) => match Command::parse(&line) {
                    Ok(commands) => self.commands.extend(commands),
                    Err(error) => output::note(format_args!("error: {error:#}")),
                },
                Wake::Input(None) | Wake::Leave => return Ok(None),
                Wake::Failed(error) => return Err(anyhow::Error::new(error).context("cannot read the moves")),
            }
        }
        Ok(self.commands.pop_front())
    }
}

/// Adds at least one line, unless the input has ended.
pub fn read_more(lines: &mut VecDeque<String>) -> io::Result<()> {
    let mut stdin = io::stdin().lock().take(MAX_LINE_BYTES);
    let mut bytes = Vec::new();
    stdin.read_until(b'\n', &mut bytes)?;
    // UTF-16 comes from a file and not from a keyboard, and cannot be split at a byte.
    if bytes.starts_with(&[0xff, 0xfe]) || bytes.starts_with(&[0xfe, 0xff]) {
        stdin.read_to_end(&mut bytes)?;
    }
    if !bytes.is_empty() {
        lines.extend(decode(&bytes).split('\n').map(String::from));
    }
    Ok(())
}
