//! What a record says about the whole game: size, rule, names and result.

use super::{NodeId, Record};
use crate::opening::Opening;
use crate::{Board, Color, Outcome, Rule, say, text};

/// What the `WO` property starts with.
const OPENING_VERSION: &str = "1 ";

impl Record {
    /// The board's width.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The rule, which is freestyle unless another is stated.
    pub fn rule(&self) -> Rule {
        self.rule.unwrap_or_default()
    }

    /// Whether the file or the caller named the rule. If not, freestyle is assumed.
    pub fn rule_is_stated(&self) -> bool {
        self.rule.is_some()
    }

    /// The name of the file's rule, if it is one that wuzi does not play, such as Caro.
    ///
    /// Such a game's lines are replayed whole, and their boards show no result.
    pub fn foreign_rule(&self) -> Option<&'static str> {
        if self.rule.is_some() { None } else { foreign_rule(self.property(NodeId::ROOT, "RU")?) }
    }

    /// Takes the rule from the file's word for it, unless the caller has named one.
    pub(super) fn adopt_rule(&mut self, named: &str) {
        self.rule = self.rule.or(parse_rule(named));
        match (self.rule, foreign_rule(named)) {
            (Some(_), _) => {}
            (None, Some(rule)) => {
                self.set_property(NodeId::ROOT, "RU", named);
                self.warn(say!(
                    "the game is under {rule}, which wuzi does not play, so it is not judged",
                    rule
                ));
            }
            (None, None) => {
                self.warn(say!(
                    "'{named}' names no known rule, so freestyle is assumed",
                    named = text::excerpt(named)
                ));
            }
        }
    }

    /// States the rule, whatever the file said.
    pub fn set_rule(&mut self, rule: Rule) {
        self.rule = Some(rule);
    }

    /// Takes back the statement of the rule, so that freestyle is only assumed.
    pub fn forget_rule(&mut self) {
        self.rule = None;
    }

    /// A player's name.
    pub fn name(&self, color: Color) -> Option<&str> {
        self.property(NodeId::ROOT, name_property(color))
    }

    /// Names a player.
    pub fn set_name(&mut self, color: Color, name: &str) {
        self.set_property(NodeId::ROOT, name_property(color), &text::printable(name));
    }

    /// How the main line ends. The board decides; the file's word counts only if the board shows nothing.
    pub fn result(&self) -> Option<Outcome> {
        self.main_line().board().outcome().or_else(|| self.stated_result())
    }

    /// The file's word on the result.
    pub fn stated_result(&self) -> Option<Outcome> {
        parse_result(self.property(NodeId::ROOT, "RE")?)
    }

    /// States the result. To give a cause too, set the root's `RE`, as in `B+T` for a win on time.
    pub fn set_result(&mut self, result: Outcome) {
        self.set_property(NodeId::ROOT, "RE", write_result(result));
    }

    /// The swaps and offers with which the game began, if wuzi recorded them.
    pub fn opening(&self) -> Option<Opening> {
        let text = self.property(NodeId::ROOT, "WO")?.strip_prefix(OPENING_VERSION)?;
        Opening::from_text(text, &Board::new(self.size, self.rule()).ok()?).ok()
    }

    /// Records an opening's swaps and offers. Its stones are moves like any other.
    pub fn set_opening(&mut self, opening: &Opening) {
        self.set_property(NodeId::ROOT, "WO", &format!("{OPENING_VERSION}{opening}"));
    }

    /// What the reader had to guess or skip in this game.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub(super) fn warn(&mut self, warning: String) {
        self.warnings = self.warnings.iter().cloned().chain([warning]).collect();
    }
}

fn name_property(color: Color) -> &'static str {
    match color {
        Color::Black => "PB",
        Color::White => "PW",
    }
}

pub(super) fn write_result(result: Outcome) -> &'static str {
    match result {
        Outcome::Win(Color::Black) => "B+",
        Outcome::Win(Color::White) => "W+",
        Outcome::Draw => "0",
    }
}

pub(super) fn parse_result(value: &str) -> Option<Outcome> {
    let value = text::folded(value);
    let (black, white) = (Some(Outcome::Win(Color::Black)), Some(Outcome::Win(Color::White)));
    let has = |words: &[&str]| words.iter().any(|word| value.contains(word));
    match value.split('+').next()?.trim() {
        "b" | "black" | "black wins" | "1-0" => black,
        "w" | "white" | "white wins" | "0-1" => white,
        "0" | "draw" | "jigo" | "1/2-1/2" | "和" => Some(Outcome::Draw),
        _ if has(&["和棋", "和局", "平局"]) => Some(Outcome::Draw),
        // Only Black can foul.
        _ if names_a_foul(&value) => white,
        _ if has(&["胜", "勝"]) && value.starts_with(['黑', '黒']) => black,
        _ if has(&["胜", "勝"]) && value.starts_with('白') => white,
        _ => None,
    }
}

/// Whether a result says that a foul decided the game, which only Renju has.
pub(super) fn names_a_foul(result: &str) -> bool {
    let result = text::folded(result);
    let has = |words: &[&str]| words.iter().any(|word| result.contains(word));
    let is_blacks = result.starts_with("b+") || has(&["黑胜", "黑勝", "黒勝", "无禁", "無禁"]);
    has(&["禁", "foul", "forbidden", "overline", "double three", "double four"]) && !is_blacks
}

pub(super) fn write_rule(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => "Freestyle",
        Rule::Standard => "Standard",
        Rule::Renju => "Renju",
    }
}

/// Reads a rule's number, its name, a league's name, or the name of one of Renju's opening rules.
pub(super) fn parse_rule(value: &str) -> Option<Rule> {
    const RENJU: &[&str] =
        &["renju", "soosyrv", "taraguchi", "yamaguchi", "tarannikov", "sakata", "连珠", "連珠", "有禁"];
    let value = text::folded(value.trim());
    let has = |words: &[&str]| words.iter().any(|word| value.contains(word));
    match value.parse() {
        _ if foreign_rule(&value).is_some() => None,
        Ok(code) => Rule::from_gomocup_code(code),
        _ if has(RENJU) || value == "rif" => Some(Rule::Renju),
        _ if has(&["standard"]) => Some(Rule::Standard),
        _ if has(&["free", "fastgame", "无禁", "無禁"]) => Some(Rule::Freestyle),
        _ => None,
    }
}

/// Rules under which a five need not end the game, by their names and by the protocol's numbers.
fn foreign_rule(value: &str) -> Option<&'static str> {
    const RULES: [(&str, &[&str], &[&str]); 4] = [
        ("Caro", &["caro"], &["8", "9"]),
        ("Continuous", &["continuous"], &["2", "3"]),
        ("Pente", &["pente", "ninuki"], &[]),
        ("Connect6", &["connect6", "六子"], &[]),
    ];
    let value = text::folded(value.trim());
    let is_named = |names: &[&str]| names.iter().any(|name| value.contains(name));
    RULES.into_iter().find(|(_, names, codes)| is_named(names) || codes.contains(&&*value)).map(|it| it.0)
}

/// Reads `15`, `15x15` or `15:15`.
pub(super) fn parse_size(value: &str) -> Result<usize, String> {
    let value = text::folded(value);
    let (width, height) = value.split_once(['x', ':']).unwrap_or((&value, &value));
    match (width.trim().parse(), height.trim().parse::<usize>()) {
        (Ok(width), Ok(height)) if width == height => {
            super::tree::checked_size(width).map_err(|error| error.to_string())
        }
        _ => Err(say!("'{value}' is not the size of a square board, 5 to 22", value = text::excerpt(&value))),
    }
}
