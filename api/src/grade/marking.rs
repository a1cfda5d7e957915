//! One submission's marks.

use serde::{Deserialize, Serialize};
use wuzi_board::text::excerpt;
use wuzi_board::{Board, DEFAULT_SIZE, Rule};
use wuzi_evaluators::weights::NamedWeights;
use wuzi_evaluators::{Evaluator, Subject};
use wuzi_lab::arena::{self, DRAW_AT, Entrant, Openings, performance};
use wuzi_search::generic::Property;
use wuzi_search::{Player, ReadyPlayer, Registry, Stop};

use super::{Assignment, Kind, Submission, behaviour};
use crate::check::suites::{self, Miss, Suite};
use crate::draw::Diagram;
use crate::draw::words::{self, grouped, signed};
use crate::exercises::{Exercise, Sheet};
use crate::{Check, Checked, Error, Result};

const MOST_BLIND_SPOTS: usize = 4;

/// All that is needed to mark one submission, in this process or in another.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    assignment: Assignment,
    openings: String,
    /// What it looks to be.
    pub kind: Kind,
    name: String,
    source: Vec<u8>,
    /// The student's other files, which Python may import or read from the current folder.
    #[serde(skip)]
    pub helpers: Vec<(String, Vec<u8>)>,
    /// Of the starter file, only the behaviour is wanted.
    is_starter: bool,
}

/// What marking has found so far.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Marks {
    /// Why some or all of it could not be marked.
    pub reason: Option<String>,
    /// Whether marking came to its end, be that a refusal.
    pub is_whole: bool,
    pub(super) parts: Vec<Part>,
    pub(super) figures: Vec<Figure>,
    pub(super) elo: Option<f64>,
    pub(super) behaviour: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Part {
    pub criterion: String,
    /// Of its points, from 0 to 1.
    pub share: f64,
    pub remark: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Figure {
    pub heading: String,
    pub caption: String,
    pub svg: String,
}

impl Assignment {
    /// None if it holds nothing to mark. `openings` are the [assignment's](Assignment::openings).
    pub fn job(&self, submission: &Submission, openings: &str) -> Option<Job> {
        let (place, kind) = submission.candidates(self).ok()?.pop()?;
        let mut files =
            Vec::from_iter(submission.files.iter().cloned().map(|(name, it)| (name, it.unwrap_or_default())));
        let (name, source) = files.remove(place);
        let helpers = if kind.is_python() { files } else { Vec::new() };
        Some(Job {
            assignment: self.clone(),
            openings: openings.into(),
            kind,
            name,
            source,
            helpers,
            is_starter: false,
        })
    }

    /// Those who hand in a starter file as it is have not copied from each other.
    pub fn starters(&self) -> impl Iterator<Item = Job> {
        self.kinds().iter().filter_map(|&kind| {
            let &(name, source) = kind.files().get(2)?;
            Some(Job {
                assignment: self.clone(),
                openings: String::new(),
                kind,
                name: name.into(),
                source: source.into(),
                helpers: Vec::new(),
                is_starter: true,
            })
        })
    }
}

impl Job {
    /// The same for jobs that would get the same marks from this wuzi.
    pub fn key(&self) -> String {
        let whole = serde_json::to_vec(self).expect("plain data serialises");
        behaviour::hash((env!("CARGO_PKG_VERSION"), whole, &self.helpers))
    }

    /// How long it may take, if it is Python.
    pub fn seconds(&self) -> u32 {
        self.assignment.rules.seconds
    }

    /// Runs it here. It reports after each part, so that one that hangs later keeps what it has earned.
    pub fn mark(&self, registry: &Registry, progress: &mut dyn FnMut(&Marks)) -> Marks {
        let mut marks = Marks::default();
        let done = match self.kind {
            Kind::Search => self.mark_search(registry, &mut marks),
            Kind::Exercises => self.mark_exercises(registry, &mut marks),
            _ => self.mark_evaluator(registry, &mut marks, progress),
        };
        Marks {
            reason: done.err().map(|error| format!("{}.", error.to_string().trim_end_matches('.'))),
            is_whole: true,
            ..marks
        }
    }

    fn mark_exercises(&self, registry: &Registry, marks: &mut Marks) -> Result<()> {
        let (mut sheet, set) = (Sheet::read(&self.source)?, &self.assignment.rules.exercises);
        let counts = |it: &Exercise| set.get(&it.kind).is_some_and(|numbers| numbers.contains(&it.number));
        sheet.exercises.retain(|it| counts(&it.exercise));
        let (graded, total) = (sheet.grade(registry)?, set.values().map(|it| it.len()).sum::<usize>());
        let each = graded.exercises.iter().map(|it| {
            let Exercise { kind, number } = it.exercise;
            format!(" {kind:?} {number}: {:.0}%.", 100.0 * it.points)
        });
        let (name, tried) = (excerpt(&graded.name), graded.exercises.len());
        let remark = format!("{name} has tried {tried} of {total}.{}", String::from_iter(each));
        marks.add("exercises", graded.points / total as f64, remark);
        Ok(())
    }

    fn mark_search(&self, registry: &Registry, marks: &mut Marks) -> Result<()> {
        let player = Player::default().with_searcher(self.name.as_str().into());
        let mut check = Check::new(player.with_contents("search", &self.source[..]));
        check.textbook = Some(self.assignment.rules.search);
        let checked = check.ask(registry)?;
        let suite = |property: Property| &checked.suites[property as usize];
        let holds = |property| suite(property).solved == suite(property).total;
        let right_value = holds(Property::Depth) && holds(Property::Value);
        for (criterion, property) in
            [("value", Property::Value), ("move", Property::Move), ("leaves", Property::Leaves)]
        {
            let Suite { solved, total, .. } = suite(property);
            let proviso = if holds(property) && !right_value {
                " It counts once the depth and the value are right."
            } else {
                ""
            };
            let remark = format!("Right on {solved} of {total} trees and boards.{proviso}");
            marks.add(criterion, f64::from(holds(property) && right_value), remark);
        }
        let saved = checked.ordering.map(|it| (100.0 * it.saved()).round());
        let remark = saved
            .map_or("It counts once all else is right.".into(), |it| format!("It saves {it}% of the nodes."));
        marks.add(
            "ordering",
            saved.map_or(0.0, |saved| share(saved, self.assignment.scale.ordering)),
            remark,
        );
        marks.show_failures(&checked);
        marks.behaviour = Some(behaviour::of_searcher(&checked, &self.source));
        checked
            .failures
            .first()
            .filter(|_| !holds(Property::Runs))
            .map_or(Ok(()), |it| Err(Error::refused(format_args!("It does not run: {}", it.detail))))
    }

    fn mark_evaluator(
        &self,
        registry: &Registry,
        marks: &mut Marks,
        progress: &mut dyn FnMut(&Marks),
    ) -> Result<()> {
        let key = if self.kind == Kind::Table { "weights" } else { "script" };
        let mut player =
            registry.resolve(&Player::of_file(&self.name).with_contents(key, &self.source[..]))?;
        if self.kind == Kind::Table {
            player = self.lawful_table(registry, &player)?;
        }
        marks.behaviour = Some(behaviour::of_evaluator(&player)?);
        if self.is_starter {
            return Ok(());
        }
        let checked = Check::new(player.spec().clone()).ask(registry)?;
        let failed = words::listed(checked.failures.iter().map(|it| format!("'{}'", it.property)));
        marks.add(
            "sound",
            f64::from(checked.passed),
            if checked.passed { "It passes wuzi check.".into() } else { format!("It fails {failed}.") },
        );
        marks.show_failures(&checked);
        let (solved, total) = suites::sum(&checked.suites);
        let percent = 100.0 * solved as f64 / total.max(1) as f64;
        marks.add(
            "sees",
            share(percent, self.assignment.scale.sees),
            format!("It finds a right move in {solved} of {total} positions."),
        );
        let mut weakest = Vec::from_iter(&checked.suites);
        weakest.sort_by_key(|suite| 1000 * suite.solved / suite.total);
        marks.figures.extend(
            weakest.into_iter().filter_map(|suite| blind_spot(&player, suite)).take(MOST_BLIND_SPOTS),
        );
        progress(marks);
        if self.assignment.asks_for("plays") { self.play(registry, &player, marks) } else { Ok(()) }
    }

    /// The table, if it is one and keeps the rules.
    fn lawful_table(&self, registry: &Registry, player: &ReadyPlayer) -> Result<ReadyPlayer> {
        if player.evaluator() != "strings" {
            let (name, other) = (excerpt(&self.name), player.evaluator());
            return Err(Error::refused(format_args!(
                "{name} holds the weights of {other}, and the assignment asks for a table of strings"
            )));
        }
        let table =
            NamedWeights::parse(player.evaluator_for(&Board::default())?.weights().unwrap_or_default())?;
        let count = table.names.iter().filter(|name| name.contains('X')).count();
        if let Some(most) = self.assignment.rules.most_strings.filter(|&most| count > most) {
            return Err(Error::refused(format_args!(
                "It has {count} strings, and at most {most} are allowed"
            )));
        }
        // The plain form plays the same, a hundred times slower.
        Ok(registry.resolve(&player.spec().clone().with_option("incremental", "on"))?)
    }

    /// Fixed opponents keep the cost in line with the class, and one student's mark free of the others'.
    fn play(&self, registry: &Registry, player: &ReadyPlayer, marks: &mut Marks) -> Result<()> {
        let (assignment, opponents) = (&self.assignment, self.assignment.opponents()?);
        let own = Entrant::from(assignment.search()?.or(player.spec())).with_name("yours");
        let mut plan =
            arena::Match::new([own].into_iter().chain(opponents.iter().map(|it| Entrant::yardstick(it.0))));
        plan.openings = Openings::parse(self.openings.as_bytes(), Rule::default(), DEFAULT_SIZE)?;
        (plan.gauntlet, plan.conditions.draw_at) = (true, Some(DRAW_AT));
        let standings = plan.run(registry, &Stop::default(), |_| {})?;
        let results =
            Vec::from_iter((1..).zip(&opponents).map(|(place, it)| (it.1, standings.score(0, place))));
        let elo = performance(&results).round();
        let each = opponents
            .iter()
            .zip(&results)
            .map(|((level, _), (_, score))| format!("{score} against {}", level.name()));
        marks.add(
            "plays",
            share(elo, assignment.scale.plays),
            format!("Elo {}: {}.", signed(elo as i64), words::listed(each)),
        );
        marks.elo = Some(elo);
        Ok(())
    }
}

fn share(measure: f64, [none, all]: [f64; 2]) -> f64 {
    ((measure - none) / (all - none)).clamp(0.0, 1.0)
}

/// The suite's smallest miss, with the term that misled it.
fn blind_spot(player: &ReadyPlayer, suite: &Suite) -> Option<Figure> {
    let Miss { position, cell, answers } = suite.smallest_miss()?;
    let board = Board::from_text(DEFAULT_SIZE, Rule::default(), position).ok()?;
    let mut evaluator = player.evaluator_for(&board).ok()?;
    let [own, right] = [*cell, answers[0]].map(|cell| grouped(evaluator.score_move(&board, cell)));
    let term = evaluator.explain(&board, Subject::Move(*cell)).into_iter().max_by_key(|term| term.value);
    let why = term
        .filter(|it| it.value > 0)
        .map(|it| format!(", most of all for '{}'", it.name))
        .unwrap_or_default();
    Some(Figure {
        heading: format!("A blind spot: {} ({} of {})", suite.name, suite.solved, suite.total),
        caption: format!(
            "Yours plays {cell}, in the ring, and scores it at {own}{why}. It gives {} only {right}. \
             The right moves are dotted: {}. The position is {position}.",
            answers[0],
            words::spaced(answers)
        ),
        svg: Diagram::new(&board).with_choice(*cell).with_marks(answers.iter().copied()).svg(None),
    })
}

impl Marks {
    fn add(&mut self, criterion: &str, share: f64, remark: String) {
        self.parts.push(Part { criterion: criterion.into(), share, remark });
    }

    fn show_failures(&mut self, checked: &Checked) {
        self.figures.extend(checked.failures.iter().map(|it| Figure {
            heading: format!("Fails: {}", it.property),
            caption: format!(
                "On {}, {}. {}",
                if it.position.is_empty() { "the empty board" } else { &it.position },
                it.detail,
                it.likely_cause
            ),
            svg: it.svg(),
        }));
    }
}
