//! The shapes as the classic methods name them. Unlike the board's, they tell connected stones from a jump.

use std::fmt;

use once_cell::sync::Lazy;

use super::ray::{Ray, RayPair};
use crate::Score;
use crate::weights::{Weight, Weights};

/// What a stone makes along one line, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    #[default]
    Nothing,
    Dead,
    /// Only `rays,classes=31` sees this one.
    FarGroup,
    SleepingTwo,
    JumpOpenTwo,
    OpenTwo,
    JumpSleepingThree,
    SleepingThree,
    JumpOpenThree,
    OpenThree,
    JumpRushFour,
    RushFour,
    OpenFour,
    Five,
}

impl Form {
    /// A power of two above every `form as usize`.
    pub const LIMIT: usize = 16;

    /// The inverse of `form as u8`, on the low four bits.
    #[inline]
    pub fn from_nibble(bits: u8) -> Form {
        use Form::*;
        const ALL: [Form; Form::LIMIT] = [
            Nothing,
            Dead,
            FarGroup,
            SleepingTwo,
            JumpOpenTwo,
            OpenTwo,
            JumpSleepingThree,
            SleepingThree,
            JumpOpenThree,
            OpenThree,
            JumpRushFour,
            RushFour,
            OpenFour,
            Five,
            Nothing,
            Nothing,
        ];
        ALL[usize::from(bits) % Form::LIMIT]
    }

    pub fn is_rush_four(self) -> bool {
        matches!(self, Form::RushFour | Form::JumpRushFour)
    }

    pub fn is_open_three(self) -> bool {
        matches!(self, Form::OpenThree | Form::JumpOpenThree)
    }

    fn is_sleeping_three(self) -> bool {
        matches!(self, Form::SleepingThree | Form::JumpSleepingThree)
    }

    /// The name, an example with `*` for the cell, and the meaning.
    pub const fn description(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Form::Nothing => ("nothing", "__*__", "no shape"),
            Form::Dead => ("dead run", "OXX*O", "two to four stones with no room for five"),
            Form::FarGroup => ("far group", "*__XX", "a nearer cell is better (classes=31 only)"),
            Form::SleepingTwo => ("sleeping two", "OX*___", "one more stone makes a sleeping three"),
            Form::JumpOpenTwo => ("jump open two", "__X_*_", "the same, with a gap"),
            Form::OpenTwo => ("open two", "__X*__", "one more stone makes an open three"),
            Form::JumpSleepingThree => ("jump sleeping three", "OXX_*_", "the same, with a gap"),
            Form::SleepingThree => ("sleeping three", "OXX*__", "one more stone makes a rush four"),
            Form::JumpOpenThree => ("jump open three", "_XX_*_", "the same, with a gap"),
            Form::OpenThree => ("open three", "_XX*__", "one more stone makes an open four"),
            Form::JumpRushFour => ("jump rush four", "XXX_*", "the same, with a gap"),
            Form::RushFour => ("rush four", "OXXX*_", "one cell would make five"),
            Form::OpenFour => ("open four", "_XXX*_", "two cells would make five"),
            Form::Five => ("five", "XXXX*", "wins"),
        }
    }
}

impl Weight {
    pub(super) const fn of(form: Form, default: Score) -> Weight {
        let (name, example, meaning) = form.description();
        let mut weight = Weight::new(name, default, meaning);
        weight.example = example;
        weight
    }
}

impl Weights {
    /// Indexed by `form as usize`. A form that is not in the schema is worth nothing.
    pub(super) fn by_form(&self) -> [Score; Form::LIMIT] {
        std::array::from_fn(|form| self.find(Form::from_nibble(form as u8).description().0).unwrap_or(0))
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.description().0)
    }
}

/// The length of the run that a stone between the rays would lie in.
pub(super) fn run_length([behind, ahead]: RayPair) -> u32 {
    behind.adjacent_stones() + 1 + ahead.adjacent_stones()
}

/// The form that a stone makes between two rays, closed at both ends.
pub(super) fn form_between([behind, ahead]: RayPair, exact_five: bool) -> Form {
    static TABLES: [Lazy<Table>; 2] = [Lazy::new(|| tabulate(false)), Lazy::new(|| tabulate(true))];
    TABLES[usize::from(exact_five)][behind.index()][ahead.index()]
}

/// The definition: a form is named by the best that one more stone makes of it.
fn define(rays @ [behind, ahead]: RayPair, exact_five: bool, form_of: impl Fn(RayPair) -> Form) -> Form {
    let run = run_length(rays);
    if run >= 5 {
        return if run > 5 && exact_five { Form::Nothing } else { Form::Five };
    }
    if !has_room(rays, exact_five) {
        return if run > 1 { Form::Dead } else { Form::Nothing };
    }
    let grown = behind.grown().map(|ray| [ray, ahead]).chain(ahead.grown().map(|ray| [behind, ray]));
    let next: Vec<Form> = grown.map(form_of).collect();
    let leads_to = |test: fn(Form) -> bool| next.iter().copied().any(test);
    let of = |stones, connected, jump| if run == stones { connected } else { jump };
    match next.iter().filter(|&&form| form == Form::Five).count() {
        2.. => Form::OpenFour,
        1 => of(4, Form::RushFour, Form::JumpRushFour),
        _ if next.contains(&Form::OpenFour) => of(3, Form::OpenThree, Form::JumpOpenThree),
        _ if leads_to(Form::is_rush_four) => of(3, Form::SleepingThree, Form::JumpSleepingThree),
        _ if leads_to(Form::is_open_three) => of(2, Form::OpenTwo, Form::JumpOpenTwo),
        _ if leads_to(Form::is_sleeping_three) => Form::SleepingTwo,
        _ => Form::Nothing,
    }
}

/// Whether some five cells through the middle could be filled and win.
fn has_room([behind, ahead]: RayPair, exact_five: bool) -> bool {
    let fits = |ray: Ray, cells| cells <= ray.len() && !(exact_five && ray.has_stone(cells));
    (0..=4).any(|cells| fits(behind, cells) && fits(ahead, 4 - cells))
}

type Table = [[Form; Ray::LIMIT]; Ray::LIMIT];

/// Backwards, so that a ray with one more stone is always known already.
fn tabulate(exact_five: bool) -> Table {
    let mut table = [[Form::Nothing; Ray::LIMIT]; Ray::LIMIT];
    for behind in Ray::all(5).rev() {
        for ahead in Ray::all(5).rev() {
            let known = |[behind, ahead]: RayPair| table[behind.index()][ahead.index()];
            table[behind.index()][ahead.index()] = define([behind, ahead], exact_five, known);
        }
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grade(line: &str, exact_five: bool) -> Form {
        let (behind, ahead) = line.split_once('*').unwrap();
        let behind: String = behind.chars().rev().collect();
        form_between([Ray::parse(&behind), Ray::parse(ahead)], exact_five)
    }

    #[test]
    fn each_example_has_the_form_that_it_illustrates() {
        use Form::*;
        let twos = [Nothing, Dead, SleepingTwo, JumpOpenTwo, OpenTwo];
        let threes = [JumpSleepingThree, SleepingThree, JumpOpenThree, OpenThree];
        for form in [&twos[..], &threes, &[JumpRushFour, RushFour, OpenFour, Five]].concat() {
            assert_eq!(grade(form.description().1, false), form);
            assert_eq!(Form::from_nibble(form as u8), form);
        }
    }

    #[test]
    fn an_overline_is_no_five_where_five_must_be_exact() {
        assert_eq!([false, true].map(|exact| grade("XXX*XX", exact)), [Form::Five, Form::Nothing]);
        assert_eq!([false, true].map(|exact| grade("X_XXX*_", exact)), [Form::OpenFour, Form::RushFour]);
    }
}
