//! Telling a list's moves from what people write around them.

use super::words::{Word, Words, skip_separators};
use crate::{BoardError, Cell, Color, Move, text};

const DASHES: [char; 3] = ['-', '–', '—'];

/// A move list, read up to its first word that is no move.
#[derive(Default)]
pub(crate) struct Scanned {
    pub(crate) moves: Vec<Move>,
    pub(crate) bad_word: Option<String>,
    /// The first word that names a cell and is no move, since it stands in an aside or a label.
    pub(crate) passed_over: Option<Cell>,
    /// Whether the move numbers count the moves of one game. None without any.
    pub(crate) counts_on: Option<bool>,
    /// The colour just named.
    announced: Option<Color>,
    names_colors: bool,
    /// The first dash between spaces, and how many moves came before it.
    lone_dash: Option<(usize, String)>,
    /// How often two moves have nothing but spaces between them, and how often such a dash.
    plain_gaps: usize,
    dashed_gaps: usize,
}

impl Scanned {
    pub(crate) fn error(&self) -> Option<BoardError> {
        Some(BoardError::NotACell(self.bad_word.clone()?).at_move(self.moves.len() + 1))
    }

    /// Gives what to quote, if the word has no place in a list.
    fn take(&mut self, word: Word) -> Result<(), String> {
        let (next, text) = (skip_separators(word.after), word.text);
        let fits = if let Some(number) = word.number() {
            self.take_number(number, word, next)
        } else if let Some(color) = word.color() {
            self.names_colors = true;
            let is_in_turn = color == Color::ALL[self.moves.len() % 2];
            self.announced.replace(color).is_none() && is_in_turn && !next.is_empty()
        } else if let Some(turn) = word.turn() {
            if word.after.strip_prefix(':').is_some_and(|it| it.starts_with(char::is_whitespace)) {
                return Err(format!("{text}:"));
            } else if self.names_colors && self.announced.take().is_none() {
                // All Black's moves and then all White's are in no order of play.
                return Err(format!("{text} without its colour"));
            }
            self.moves.push(turn);
            true
        } else {
            false
        };
        // To pass over a table's empty cell would be to swap the colours.
        let gap = &word.after[..word.after.len() - next.len()];
        let filled = gap.replace(DASHES, "");
        let skips_a_cell = !next.is_empty() && filled.len() > 1 && filled.chars().all(|c| ",;".contains(c));
        if word.turn().is_some() && Words::of(next).next().is_some_and(|it| it.turn().is_some()) {
            self.note_gap(gap);
        }
        if !fits {
            Err(text.into())
        } else if skips_a_cell {
            Err(gap.into())
        } else {
            Ok(())
        }
    }

    fn note_gap(&mut self, gap: &str) {
        let mark = gap.trim_matches(' ');
        if mark.is_empty() {
            self.plain_gaps += 1;
        } else if gap.len() >= mark.len() + 2 && mark.chars().all(|c| DASHES.contains(&c)) {
            self.dashed_gaps += 1;
            self.lone_dash.get_or_insert((self.moves.len(), mark.into()));
        }
    }

    /// A word processor turns `--` into a dash. Where few moves have one, it may be a pass.
    fn refuse_stray_dash(mut self) -> Scanned {
        if let Some((played, dash)) = self.lone_dash.take().filter(|_| self.plain_gaps > self.dashed_gaps) {
            self.moves.truncate(played);
            self.bad_word = Some(dash);
        }
        self
    }

    /// A bare number counts only where it fits, so that `8,8` is refused and not read as no moves.
    fn take_number(&mut self, number: usize, word: Word, next: &str) -> bool {
        let (played, is_marked) = (self.moves.len(), word.after.starts_with(['.', ')', ':', '、']));
        let (counts_moves, counts_pairs) = (number == played + 1, number == played / 2 + 1);
        let counts_on = counts_moves || counts_pairs && played.is_multiple_of(2);
        self.counts_on = Some(counts_on && self.counts_on != Some(false));
        match next.chars().next() {
            None => is_marked && played > 0,
            Some(first) => !first.is_ascii_digit() && (is_marked || counts_moves || counts_pairs),
        }
    }
}

pub(crate) fn scan(list: &str) -> Scanned {
    let (mut scanned, mut body) = (Scanned::default(), String::new());
    for line in text::folded(list).lines().map(without_link) {
        let (label, rest) = split_label(line);
        scanned.passed_over = scanned.passed_over.or_else(|| Words::of(label).find_map(Word::cell));
        body.extend([rest, "\n"]);
    }
    // Brackets around the whole list, or around each move, hold no aside.
    let mut words = Words::of(&body);
    let main = words.clone().filter(|word| word.cell().is_some()).map(|word| word.depth).min();
    let is_aside = |depth| main.is_some_and(|main| depth > main);
    for word in words.by_ref() {
        if is_aside(word.depth) {
            scanned.passed_over = scanned.passed_over.or(word.cell());
        } else if let Err(fault) = scanned.take(word) {
            return Scanned { bad_word: Some(text::excerpt(&fault)), ..scanned };
        }
    }
    Scanned { bad_word: is_aside(words.depth).then(|| "( without its end".into()), ..scanned }
        .refuse_stray_dash()
}

/// A Gomocalc link is an address, `#/`, and a move list. PlayOK's has `?g=gm+` in between.
fn without_link(line: &str) -> &str {
    let is_address = |text: &str| text.contains("://") || text.contains("gomocalc");
    let link = line.split_once("#/").filter(|(address, _)| is_address(address));
    link.or(line.split_once("?g=gm+")).map_or(line, |(_, moves)| moves)
}

/// Parts a line from a label at its start, such as `Game 2:` or the opening's code in `D4:`.
fn split_label(line: &str) -> (&str, &str) {
    let Some((label, rest)) = line.split_once(':') else { return ("", line) };
    let cells = |text| Words::of(text).filter(|word| word.cell().is_some()).count();
    let mut words = Words::of(label);
    let last_name = words.by_ref().filter(|word| word.number().is_none() && word.color().is_none()).last();
    let is_label = match last_name {
        None => false,
        // The colon stands in an aside.
        Some(_) if words.depth > 0 => false,
        Some(name) if name.cell().is_none() => cells(label) == 0,
        Some(name) => {
            let parts_moves =
                !rest.starts_with(char::is_whitespace) && (rest.contains(':') || cells(rest) == 1);
            cells(label) == 1 && name.after.trim().is_empty() && !parts_moves
        }
    };
    if is_label { (label, rest) } else { ("", line) }
}
