//! Swap2 and Soosyrv-8 as managers ask for them: each request names the stones, and the rest is implied.

use wuzi_board::opening::{Action, Opening, OpeningError, OpeningRule, Task};
use wuzi_board::text::excerpt;
use wuzi_board::{Board, Cell, CellSet};
use wuzi_search::Request;

use super::Refusal;
use super::position::Position;
use super::thinker::{Thinker, checked_move};

/// The engine's turn in an opening.
pub struct Opener<'a, 'b> {
    pub thinker: &'a mut Thinker<'b>,
    /// Empty at first, and in the end with every stone that has been placed.
    pub position: Position,
    pub empty: Board,
    pub request: Request,
    pub seed: u64,
}

impl Opener<'_, '_> {
    /// `SWAP2BOARD`: three stones, `SWAP` to take Black, a move to take White, or two more stones.
    pub fn swap2(&mut self, stones: &[Cell]) -> Result<String, Refusal> {
        if !matches!(stones.len(), 0 | 3 | 5) {
            return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {}", stones.len()));
        }
        self.share(if stones.is_empty() { 1 } else { 2 });
        let (opening, actions) = self.turn(self.reach(OpeningRule::Swap2, stones, 0)?)?;
        let mut placed = cells(&actions);
        if placed.is_empty() && (actions == [Action::Swap]) == (stones.len() == 5) {
            let report = self.thinker.search(opening.board(), &self.request, |_| {})?;
            placed.push(checked_move(opening.board(), report.as_ref(), CellSet::EMPTY)?);
            self.position.play(placed[0])?;
        }
        Ok(if placed.is_empty() { "SWAP".into() } else { self.position.points(&placed) })
    }

    /// `yxswap2step1` to `3`. `YES` means that the engine takes Black.
    pub fn yixin_swap2(&mut self, step: u8, stones: &[Cell]) -> Result<String, Refusal> {
        expect(stones, [0, 3, 5][usize::from(step) - 1])?;
        self.share(if step == 2 { 2 } else { 1 });
        let (_, actions) = self.turn(self.reach(OpeningRule::Swap2, stones, 0)?)?;
        let answer = if (actions == [Action::Swap]) == (step == 2) { "YES" } else { "NO" };
        let lines = self.moves(stones.len(), &actions);
        Ok(messages(
            "SWAP2",
            if lines.is_empty() { vec![format!("SWAP{} {answer}", step - 1)] } else { lines },
        ))
    }

    /// `yxsoosorvstep1` to `6`. The words are the stones, after the number of fifth moves in steps 4 and 5.
    pub fn soosyrv(&mut self, step: u8, words: &[String]) -> Result<String, Refusal> {
        let (count, words) = words.split_at(usize::from(matches!(step, 4 | 5)).min(words.len()));
        let no_count = |word: &String| format!("'{}' is no number of fifth moves", excerpt(word));
        let count = count.first().map_or(Ok(0), |word| word.parse().map_err(|_| no_count(word)))?;
        let stones = words.iter().map(|point| self.position.cell(point)).collect::<Result<Vec<_>, _>>()?;
        let (stones, offers) = stones.split_at(if step == 6 { stones.len().min(4) } else { stones.len() });
        expect(stones, [0, 3, 3, 4, 4, 4][usize::from(step) - 1])?;

        // The board lets a person offer twins, which count as one.
        let board =
            Board::from_moves(self.empty.size(), self.empty.rule(), stones).map_err(|it| it.to_string())?;
        let is_new = |(index, cell): &(usize, &Cell)| {
            !offers[..*index].iter().any(|&it| board.twins(**cell).contains(it))
        };
        let offers = Vec::from_iter(offers.iter().enumerate().filter(is_new).map(|(_, &cell)| cell));
        let mut opening = self.reach(OpeningRule::Soosyrv8, stones, count.max(offers.len()))?;
        let implied = matches!(step, 3 | 5 | 6).then_some(Action::Stay).into_iter();
        let mut implied = implied.chain(offers.iter().copied().map(Action::Stone));
        implied.try_for_each(|action| opening.act(action).map(drop)).map_err(|error| error.to_string())?;

        self.share(if step == 3 { 2 } else { count.max(1) as u32 });
        let actions = match step {
            2 | 4 => vec![self.decide(&opening)?],
            6 if offers.len() == 1 => vec![Action::Stone(offers[0])],
            _ => self.turn(opening)?.1,
        };
        let points = cells(&actions).into_iter().map(|cell| self.spaced(cell));
        Ok(messages(
            "SOOSORV",
            match (step, &actions[..]) {
                (2 | 4, _) => {
                    vec![format!("SWAP{} {}", step / 2, if actions == [Action::Swap] { "Y" } else { "N" })]
                }
                (3, [_, count]) => points.map(|point| format!("MOVE4 {point} {count}")).collect(),
                (5, _) => ["REFRESH".into()]
                    .into_iter()
                    .chain(points)
                    .chain(["DONE".into()])
                    .map(|it| format!("MOVE5 {it}"))
                    .collect(),
                (6, _) => points.map(|point| format!("MOVE5C {point}")).collect(),
                _ => self.moves(0, &actions),
            },
        ))
    }

    /// The opening that has these stones, and with `fifths` declared if that is due.
    fn reach(&self, rule: OpeningRule, stones: &[Cell], fifths: usize) -> Result<Opening, Refusal> {
        let replay = || {
            let mut opening = Opening::new(rule, &self.empty)?;
            for &cell in stones {
                if opening.task() == Some(Task::Choose) {
                    opening.act(if rule == OpeningRule::Swap2 { Action::More } else { Action::Stay })?;
                }
                opening.act(Action::Stone(cell))?;
            }
            if opening.task() == Some(Task::Declare) {
                opening.act(Action::Declare(fifths))?;
            }
            Ok(opening)
        };
        replay().map_err(|error: OpeningError| error.to_string())
    }

    /// Acts for as long as it is the same player's turn.
    fn turn(&mut self, mut opening: Opening) -> Result<(Opening, Vec<Action>), Refusal> {
        let (actor, mut actions) = (opening.actor(), Vec::new());
        while actor.is_some() && opening.actor() == actor {
            let action = self.decide(&opening)?;
            opening.act(action).map_err(|error| error.to_string())?;
            actions.push(action);
        }
        opening.board().moves().into_iter().try_for_each(|cell| self.position.play(cell))?;
        Ok((opening, actions))
    }

    fn decide(&mut self, opening: &Opening) -> Result<Action, Refusal> {
        let decided = self.thinker.ask(|engine| engine.decide(opening, &self.request, self.seed))?;
        decided.or(opening.choices().first().copied()).ok_or_else(|| "the opening is over".into())
    }

    /// The manager's limit is for the whole answer, however many searches that takes.
    fn share(&mut self, searches: u32) {
        let limits = &mut self.request.limits;
        (limits.time, limits.time_left) =
            (limits.time.map(|it| it / searches), limits.time_left.map(|it| it / searches));
    }

    fn moves(&self, played: usize, actions: &[Action]) -> Vec<String> {
        (played + 1..)
            .zip(cells(actions))
            .map(|(number, cell)| format!("MOVE{number} {}", self.spaced(cell)))
            .collect()
    }

    fn spaced(&self, cell: Cell) -> String {
        self.position.point(cell).replace(',', " ")
    }
}

fn expect(stones: &[Cell], count: usize) -> Result<(), Refusal> {
    if stones.len() == count {
        Ok(())
    } else {
        Err(format!("this step takes {count} stones, not {}", stones.len()))
    }
}

fn cells(actions: &[Action]) -> Vec<Cell> {
    actions
        .iter()
        .filter_map(|&action| if let Action::Stone(cell) = action { Some(cell) } else { None })
        .collect()
}

fn messages(opening: &str, lines: Vec<String>) -> String {
    lines.iter().map(|line| format!("MESSAGE {opening} {line}\n")).collect()
}
