//! The letters that a table is typed in, and what they are as `X`, `O` and `_`.

use wuzi_board::say;

use super::table::LONGEST;

const LETTERS: [char; 3] = ['X', 'O', '_'];
/// Also empty cells, unless the table names its alphabet.
const BLANKS: &str = "_.+-";

pub(super) struct Alphabet {
    /// The own stone, the opposing one and the empty cell.
    letters: [char; 3],
    blanks: &'static str,
}

impl Alphabet {
    /// Reads `1 2 0`, `1,2,0` or `120`. In the last form, the empty cell may be a space.
    pub fn named(text: &str) -> Option<Alphabet> {
        let is_gap = |c: &char| c.is_whitespace() || ",，".contains(*c);
        let letters = match Vec::from_iter(text.chars())[..] {
            [own, opposing, ' '] if !is_gap(&own) && !is_gap(&opposing) => [own, opposing, ' '],
            _ => Vec::from_iter(text.chars().filter(|c| !is_gap(c))).try_into().ok()?,
        };
        let [own, opposing, empty] = letters;
        (own != opposing && own != empty && opposing != empty).then_some(Alphabet { letters, blanks: "" })
    }

    /// That of a table which names none, if its strings show it.
    pub fn evident(strings: &[&str]) -> Option<Alphabet> {
        let has = |letters: &[char]| strings.iter().any(|string| string.contains(letters));
        let letters = if has(&['X', 'x']) { Some(LETTERS) } else { has(&['1']).then_some(['1', '2', '0']) };
        letters.map(|letters| Alphabet { letters, blanks: BLANKS })
    }

    /// A string in `X`, `O` and `_`.
    pub fn spell(&self, typed: &str) -> Result<String, String> {
        let [own, opposing, empty] = self.letters;
        let letter = |typed: char| {
            let place = self.letters.iter().position(|&it| it == typed);
            let place = place.or_else(|| self.letters.iter().position(|it| it.eq_ignore_ascii_case(&typed)));
            place.map(|place| LETTERS[place]).or(self.blanks.contains(typed).then_some('_')).ok_or_else(|| {
                say!(
                    "{stray} is none of {own} (own stone), {opposing} (opposing stone or edge) and {empty} (empty)",
                    stray = format!("{typed:?}"),
                    own,
                    opposing,
                    empty
                )
            })
        };
        match typed.chars().map(letter).collect::<Result<String, _>>()? {
            string if string.len() > LONGEST => Err(say!("a string has 1 to {LONGEST} letters", LONGEST)),
            string if !string.contains('X') => Err(say!(
                "a string has at least one {own}, the own stone: if that is another letter, name it in 'alphabet'",
                own
            )),
            string => Ok(string),
        }
    }
}
