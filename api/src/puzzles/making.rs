//! Puzzles from people's games and files, or new ones.

use std::collections::HashSet;
use std::num::NonZeroUsize;

use serde::Serialize;
use wuzi_board::{Board, Color, Rule, say};
use wuzi_lab::parallel;
use wuzi_lab::review::MarkKind;
use wuzi_search::{Registry, Stop};

use super::coach::{Coach, LOOK, STUDY, block};
use super::composing::compose;
use super::{Puzzle, Theme};
use crate::draw::{layout, words};
use crate::review::nothing_usable;
use crate::{Error, Result, Reviews, Skipped, Sourced};

const DEFAULT_COUNT: usize = 10;
const REVIEWER: &str = ",nodes=20000,hash=4";

/// Asks for puzzles.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzles {
    /// Games to find mistakes in, and set-up positions to take as they are. With none, wuzi plays its own.
    pub games: Option<Vec<Sourced>>,
    /// Whose mistakes count.
    pub name: Option<String>,
    /// At most so many. By default ten of wuzi's own, or all that the games hold.
    pub count: Option<usize>,
    /// Only of this kind.
    pub theme: Option<Theme>,
    /// The rule and the size of wuzi's own.
    pub board: Board,
    /// The same one gives the same puzzles.
    pub seed: u64,
    /// Whether to find every right first move. Practice needs none of them.
    pub lists_solutions: bool,
    /// Games at a time.
    pub threads: NonZeroUsize,
    /// Files that could not be read, to be listed in the answer.
    pub skipped: Vec<Skipped>,
}

/// Puzzles that were made.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Made {
    /// No two are the same.
    pub puzzles: Vec<Puzzle>,
    /// The games that gave none.
    pub skipped: Vec<Skipped>,
}

impl Puzzles {
    /// Under freestyle on 15x15, from seed 1.
    pub fn new(games: Option<Vec<Sourced>>) -> Puzzles {
        let (board, threads, skipped) = (Board::default(), NonZeroUsize::MIN, Vec::new());
        Puzzles {
            games,
            name: None,
            count: None,
            theme: None,
            board,
            seed: 1,
            lists_solutions: true,
            threads,
            skipped,
        }
    }

    /// Reports how much of the work is done, and of how much. Once stopped, it answers with what it has.
    pub fn ask(mut self, stop: &Stop, progress: &mut dyn FnMut(usize, usize)) -> Result<Made> {
        let mut made = Made { puzzles: Vec::new(), skipped: std::mem::take(&mut self.skipped) };
        match self.games.take() {
            Some(games) => {
                self.extract(&Sourced::of_player(games, self.name.as_deref())?, &mut made, stop, progress)
            }
            None => self.compose(&mut made, stop, progress)?,
        }
        made.puzzles.truncate(self.count.unwrap_or(usize::MAX));
        if made.puzzles.is_empty() && !stop.is_raised() {
            return Err(nothing_usable(&say!("no puzzle was found"), &made.skipped));
        }
        Ok(made)
    }

    /// The themes take turns.
    fn compose(&self, made: &mut Made, stop: &Stop, progress: &mut dyn FnMut(usize, usize)) -> Result<()> {
        let is_possible = |theme: &Theme| *theme != Theme::FoulTrap || self.board.rule() == Rule::Renju;
        let themes = Vec::from_iter(Theme::ALL.into_iter().filter(is_possible).filter(|&it| self.takes(it)));
        if themes.is_empty() {
            return Err(Error::refused(say!("only Renju has foul traps: add --rule renju")));
        }
        let (count, mut begun) = (self.count.unwrap_or(DEFAULT_COUNT), 0);
        // A puzzle may come twice, and on a small board none may come at all.
        while made.puzzles.len() < count && begun < count + count / 2 + 2 && !stop.is_raised() {
            let before = made.puzzles.len();
            let (numbers, mut done) = (Vec::from_iter(begun..begun + count - before), before);
            let one = |&number: &usize| {
                let seed = u64::from(crc32fast::hash(format!("{} {number}", self.seed).as_bytes()));
                compose(&self.board, themes[number % themes.len()], seed, stop)
            };
            let composed = parallel::map_with_progress(&numbers, self.threads, one, |_| {
                done += 1;
                progress(done, count);
            });
            made.add(composed.into_iter().filter_map(Result::transpose).collect::<Result<_>>()?);
            begun += numbers.len();
        }
        Ok(())
    }

    fn extract(
        &self,
        games: &[Sourced],
        made: &mut Made,
        stop: &Stop,
        progress: &mut dyn FnMut(usize, usize),
    ) {
        // With a count, the later games may not be needed.
        let at_a_time = self.count.map_or(games.len().max(1), |_| self.threads.get());
        let mut done = 0;
        for some in games.chunks(at_a_time) {
            let one = |game: &Sourced| {
                (!stop.is_raised()).then(|| self.of_game(game, stop)).filter(|_| !stop.is_raised())
            };
            let found = parallel::map_with_progress(some, self.threads, one, |_| {
                done += 1;
                progress(done, games.len());
            });
            for (game, found) in some.iter().zip(found) {
                match found {
                    _ if self.count.is_some_and(|count| made.puzzles.len() >= count) => return,
                    Some(Ok(puzzles)) => made.add(puzzles),
                    Some(Err(error)) => made.skipped.push(game.skipped(error)),
                    None => {}
                }
            }
        }
    }

    /// At least one, or the reason why there is none.
    pub fn of_game(&self, game: &Sourced, stop: &Stop) -> Result<Vec<Puzzle>> {
        let board = game.replay()?.board;
        // Stones and then moves are a puzzle with its solution, unless somebody played them.
        let was_played = board.ply() > 0 && Color::ALL.iter().all(|&color| game.record.name(color).is_some());
        let mut puzzles = match Puzzle::stored_in(&game.record)? {
            Some(puzzle) => vec![puzzle],
            None if board.start().stone_count() > 0 && !was_played => {
                vec![self.set_up(game, board.start(), stop)?]
            }
            None => self.mistakes(game, stop)?,
        };
        puzzles.retain(|puzzle| self.takes(puzzle.theme));
        match self.theme {
            Some(theme) if puzzles.is_empty() => {
                Err(Error::refused(say!("it holds no puzzle of the theme {theme}", theme)))
            }
            _ => Ok(puzzles),
        }
    }

    /// Most published puzzles are Renju's, and many do not say so.
    fn set_up(&self, game: &Sourced, board: Board, stop: &Stop) -> Result<Puzzle> {
        let renju = (!game.record.rule_is_stated())
            .then(|| Board::from_stones(board.size(), Rule::Renju, board.all_stones(), board.to_move()));
        let mut puzzles = [board.clone()]
            .into_iter()
            .chain(renju.into_iter().flatten())
            .filter_map(|it| self.at(&it, STUDY, stop).transpose());
        let (mover, source) = (board.to_move(), Some(game.source.clone()));
        let puzzle = puzzles.next().ok_or_else(|| {
            Error::refused(say!(
                "neither a forced win nor a defence against one can be proved for {mover}",
                mover
            ))
        });
        Ok(Puzzle { source, ..puzzle?? })
    }

    fn mistakes(&self, game: &Sourced, stop: &Stop) -> Result<Vec<Puzzle>> {
        let mut reviews = Reviews::new(Vec::new(), REVIEWER.parse()?);
        reviews.name.clone_from(&self.name);
        let (reviewed, mut puzzles) = (reviews.one(game, Registry::built_in(), stop)?, Vec::new());
        for (fault, mark) in reviewed.faults().filter(|(_, mark)| mark.theme.is_some()) {
            let board = reviewed.reviewed.board().at_ply(fault.number - 1);
            // To make a five, or to block one, is no puzzle.
            if block(&board).is_some() || board.threat_count(fault.color, wuzi_board::Threat::Five) > 0 {
                continue;
            }
            let source = Some(say!("{game}, move {number}", game = game.source, number = fault.number));
            let nodes = if mark.kind == MarkKind::MissedWin { STUDY } else { 4 * LOOK };
            let puzzle = self
                .at(&board, nodes, stop)?
                .filter(|it| !it.solutions.iter().any(|&cell| fault.played == cell));
            puzzles.extend(puzzle.map(|puzzle| Puzzle { source, ..puzzle }));
        }
        if puzzles.is_empty() {
            return Err(Error::refused(say!("no win was missed in it, and no defence that can be proved")));
        }
        Ok(puzzles)
    }

    fn at(&self, board: &Board, nodes: u64, stop: &Stop) -> Result<Option<Puzzle>> {
        let mut coach = Coach::new(board, stop)?;
        let mut puzzle = coach.puzzle(board, nodes);
        if let Some(puzzle) = puzzle.as_mut().filter(|it| self.lists_solutions && self.takes(it.theme)) {
            coach.list_solutions(board, puzzle, usize::MAX);
        }
        Ok(puzzle)
    }

    fn takes(&self, theme: Theme) -> bool {
        self.theme.is_none_or(|wanted| wanted == theme)
    }
}

impl Made {
    fn add(&mut self, puzzles: Vec<Puzzle>) {
        let mut known = HashSet::<String>::from_iter(self.puzzles.iter().map(|it| it.id.clone()));
        self.puzzles.extend(puzzles.into_iter().filter(|puzzle| known.insert(puzzle.id.clone())));
    }

    /// The puzzles in one file.
    pub fn sgf(&self) -> Result<String> {
        self.puzzles.iter().map(Puzzle::sgf).collect()
    }

    /// A row for each puzzle, without its solution.
    pub fn text(&self, columns: usize) -> String {
        let row = |(number, puzzle): (usize, &Puzzle)| {
            vec![
                number.to_string(),
                puzzle.difficulty.to_string(),
                puzzle.theme.to_string(),
                puzzle.source.clone().unwrap_or_default(),
            ]
        };
        let headings = vec![String::new(), say!("Difficulty"), say!("Theme"), String::new()];
        let table = layout::table(
            &Vec::from_iter([headings].into_iter().chain((1..).zip(&self.puzzles).map(row))),
            2..4,
        );
        let count = words::counted(self.puzzles.len() as u64, "puzzle", "puzzles");
        table + &layout::paragraphs(self.skipped.iter().map(Skipped::sentence).chain([count]), columns)
    }
}
