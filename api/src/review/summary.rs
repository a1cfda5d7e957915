//! How a player's games go wrong: by colour, by opening and by theme.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use wuzi_board::language::word;
use wuzi_board::opening::OpeningName;
use wuzi_board::text::excerpt;
use wuzi_board::{Board, Color, Outcome, Rule, Symmetry, say};
use wuzi_lab::review::{Mark, MarkKind};

use super::many::{AllReviewed, ReviewedGame};
use super::text::remark;
use crate::Skipped;
use crate::draw::style::{FAINT, HEADING, paint};
use crate::draw::{layout, words};

const OPENING_MOVES: usize = 3;
const OPENINGS_SHOWN: usize = 8;
const LOSSES_SHOWN: usize = 10;

/// What the games have in common. A game in which both sides count is counted for each.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Summary {
    /// Black, and then White.
    pub by_colour: Vec<Results>,
    /// The most played first.
    pub by_opening: Vec<Results>,
    /// The commonest first.
    pub by_theme: Vec<Faults>,
}

/// How some games went.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Results {
    /// A colour, or an opening and a colour.
    pub name: String,
    /// How many there are.
    pub games: usize,
    /// By the board or the file; failing those, by who is winning at the end.
    pub wins: usize,
    /// Likewise.
    pub losses: usize,
    /// Marked moves, of any kind.
    pub faults: usize,
    /// The median of the moves that lost them.
    pub lost_at: Option<usize>,
}

/// The faults of one theme.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Faults {
    /// The theme, in words.
    pub name: String,
    /// How often the opponent was allowed it.
    pub allowed: usize,
    /// How often the player missed it.
    pub missed: usize,
    /// How many of those lost the game.
    pub games_lost: usize,
}

impl Summary {
    pub(super) fn of(games: &[ReviewedGame]) -> Summary {
        let mut by_opening = results(games, |game, color| {
            say!("{opening}, as {color}", color, opening = opening(&game.reviewed.game.board))
        });
        by_opening.sort_by_key(|it| Reverse((it.games, it.losses)));
        let mut themes = BTreeMap::<String, Faults>::new();
        for (_, mark) in games.iter().flat_map(ReviewedGame::faults) {
            let faults =
                themes.entry(theme(mark)).or_insert(Faults { name: theme(mark), ..Faults::default() });
            *if mark.kind == MarkKind::MissedWin { &mut faults.missed } else { &mut faults.allowed } += 1;
            faults.games_lost += usize::from(mark.loses_game);
        }
        let mut by_theme = Vec::from_iter(themes.into_values());
        by_theme.sort_by_key(|it| Reverse(it.allowed + it.missed));
        Summary { by_colour: results(games, |_, color| word(color)), by_opening, by_theme }
    }
}

fn results(games: &[ReviewedGame], name: impl Fn(&ReviewedGame, Color) -> String) -> Vec<Results> {
    let mut groups = BTreeMap::<(Color, String), Vec<&ReviewedGame>>::new();
    for (game, &color) in games.iter().flat_map(|game| game.sides.iter().map(move |color| (game, color))) {
        groups.entry((color, name(game, color))).or_default().push(game);
    }
    let results = |((color, name), games): ((Color, String), Vec<&ReviewedGame>)| {
        let won_by = |side| games.iter().filter(|game| winner(game) == Some(side)).count();
        let faults = || games.iter().flat_map(|game| game.faults()).filter(|(it, _)| it.color == color);
        let mut lost_at =
            Vec::from_iter(faults().filter(|(_, mark)| mark.loses_game).map(|(it, _)| it.number));
        lost_at.sort();
        let (wins, losses, lost_at) =
            (won_by(color), won_by(!color), lost_at.get(lost_at.len() / 2).copied());
        Results { name, games: games.len(), wins, losses, faults: faults().count(), lost_at }
    };
    groups.into_iter().map(results).collect()
}

fn winner(game: &ReviewedGame) -> Option<Color> {
    match game.reviewed.game.result {
        Some(Outcome::Win(winner)) => Some(winner),
        Some(Outcome::Draw) => None,
        None => game.reviewed.review.winner,
    }
}

/// Its name among Renju's 26, under any rule. Failing that its first moves, turned in one way for all.
fn opening(game: &Board) -> String {
    let start = game.at_ply(OPENING_MOVES);
    if start.stone_count() != start.moves().len() {
        return say!("a set-up position");
    }
    let named =
        Board::from_moves(start.size(), Rule::Renju, &start.moves()).ok().and_then(|it| OpeningName::of(&it));
    let turned = Symmetry::all().map(|symmetry| start.transformed(symmetry).moves()).min();
    named.map_or_else(|| words::spaced(turned.unwrap_or_default()), |name| name.to_string())
}

fn theme(mark: &Mark) -> String {
    match mark.theme {
        Some(wuzi_lab::Theme::Vcf) if mark.line.len() == 1 => say!("a win in one move"),
        Some(theme) => theme.to_string(),
        None if mark.proved => say!("a foul"),
        None => say!("positional"),
    }
}

impl AllReviewed {
    /// The tables, and the moves that lost games.
    pub fn text(&self, columns: usize) -> String {
        let Summary { by_colour, by_opening, by_theme } = &self.summary;
        let count = words::counted(self.games.len() as u64, "game", "games");
        let title = match &self.name {
            Some(name) => say!("'{name}' in {count}", count, name = excerpt(name)),
            None => say!("Both sides of {count}", count),
        };
        let results = |heading: String, all: &[Results]| {
            let row = |Results { name, games, wins, losses, faults, lost_at }: &Results| {
                let counts = [games, wins, losses, faults].map(usize::to_string);
                [
                    std::slice::from_ref(name),
                    &counts[..],
                    &[lost_at.map(|it| it.to_string()).unwrap_or_default()],
                ]
                .concat()
            };
            let headings =
                vec![heading, say!("Games"), say!("Won"), say!("Lost"), say!("Faults"), say!("Lost at move")];
            layout::table(
                &Vec::from_iter([headings].into_iter().chain(all.iter().take(OPENINGS_SHOWN).map(row))),
                0..1,
            )
        };
        let faults = |Faults { name, allowed, missed, games_lost }: &Faults| {
            [&[name.clone()][..], &[allowed, missed, games_lost].map(usize::to_string)].concat()
        };
        let headings = vec![say!("Theme"), say!("Allowed"), say!("Missed"), say!("Games lost")];
        let themes =
            layout::table(&Vec::from_iter([headings].into_iter().chain(by_theme.iter().map(faults))), 0..1);
        let sections = [
            paint(HEADING, title) + "\n",
            results(say!("Colour"), by_colour),
            results(say!("Opening"), by_opening),
            if by_theme.is_empty() { say!("No mistake was found.") + "\n" } else { themes },
            self.losses(columns),
            layout::paragraphs(self.notes(), columns),
        ];
        Vec::from_iter(sections.into_iter().filter(|it| !it.is_empty())).join("\n")
    }

    fn losses(&self, columns: usize) -> String {
        let losses =
            self.games.iter().filter_map(|game| Some((game, game.faults().find(|it| it.1.loses_game)?)));
        let rows = String::from_iter(losses.clone().take(LOSSES_SHOWN).map(|(game, (it, mark))| {
            let lead = format!("{:5}. {} {:4} ", it.number, word(it.color), it.played);
            paint(FAINT, &game.source) + "\n" + &layout::hanging(&lead, &remark(it, mark), columns)
        }));
        let more = losses
            .count()
            .checked_sub(LOSSES_SHOWN + 1)
            .map(|count| say!("and {count} more", count = count + 1) + "\n");
        if rows.is_empty() {
            rows
        } else {
            format!("{}\n{rows}{}", paint(HEADING, say!("Where games were lost")), more.unwrap_or_default())
        }
    }

    /// What a reader must know to trust the tables.
    pub fn notes(&self) -> Vec<String> {
        let doubtful = self
            .games
            .iter()
            .filter(|it| it.reviewed.renju_differs && it.reviewed.review.rule != Rule::Renju);
        let doubt = Some(doubtful.count()).filter(|&count| count > 0).map(|count| {
            say!("In {count} of the games no rule is named, and Renju would change a verdict. If they are Renju's, add --rule renju.", count)
        });
        doubt.into_iter().chain(self.skipped.iter().map(Skipped::sentence)).collect()
    }
}
