//! A comparison as a picture, to put on a slide.

use wuzi_board::language::word;
use wuzi_board::say;
use wuzi_evaluators::Term;

use super::{Comparison, Opinion};
use crate::draw::svg::{self, BLUE, Element, GREY, INK};
use crate::draw::words::signed;
use crate::draw::{Diagram, Heat, layout, words};

const MARGIN: f64 = 36.0;
const GAP: f64 = 36.0;
/// The side of each board, whatever its size in cells.
const PANEL: f64 = 514.0;
const MOST_ACROSS: usize = 4;
const TITLE_SIZE: f64 = 32.0;
const TEXT_SIZE: f64 = 21.0;
const LINE_HEIGHT: f64 = 1.4;
/// A letter's mean width as a share of the font size, on the generous side.
const LETTER_WIDTH: f64 = 0.52;

/// Things set one below another.
struct Column {
    width: f64,
    height: f64,
    elements: Vec<Element>,
}

impl Column {
    fn new(width: f64) -> Column {
        Column { width, height: 0.0, elements: Vec::new() }
    }

    fn skip(&mut self, height: f64) {
        self.height += height;
    }

    /// Wrapped words on the left, and an amount, which may be empty, on the right of their first line.
    fn write(&mut self, words: &str, amount: &str, size: f64, style: impl Fn(Element) -> Element) {
        let room = ((self.width / (LETTER_WIDTH * size)) as usize).saturating_sub(layout::width(amount));
        if !amount.is_empty() {
            let amount = Element::text(self.width, self.height + size, size, amount);
            self.elements.push(style(amount.with("text-anchor", "end")));
        }
        for line in layout::wrap(words, room) {
            let line = layout::shorten(&line, room);
            self.elements.push(style(Element::text(0.0, self.height + size, size, line)));
            self.skip(LINE_HEIGHT * size);
        }
    }

    /// Sets columns side by side.
    fn row(&mut self, columns: impl IntoIterator<Item = Column>) {
        let (mut left, mut tallest) = (0.0, 0.0_f64);
        for column in columns {
            self.elements.push(Element::group(left, self.height).holding(column.elements));
            left += column.width + GAP;
            tallest = tallest.max(column.height);
        }
        self.skip(tallest);
    }
}

impl Comparison {
    /// A whole SVG file, which shows what [`text`](Comparison::text) does.
    pub fn svg(&self) -> String {
        let across = self.panels_across(MOST_ACROSS);
        let caption = words::caption(&self.board);
        let mut page = Column::new(across as f64 * (PANEL + GAP) - GAP);
        for opinions in self.opinions.chunks(across) {
            let headings = opinions.iter().map(heading);
            page.row(headings);
            page.skip(GAP / 4.0);
            page.row(opinions.iter().map(|opinion| self.drawn_panel(opinion)));
            page.skip(GAP / 2.0);
        }
        let rule = Element::line([(0.0, page.height), (page.width, page.height)]);
        page.elements.push(rule.stroke("#d1d9e0", 1.5));
        page.skip(GAP / 2.0);

        let mut verdict = Column::new(if across > 1 { page.width - PANEL - GAP } else { PANEL });
        verdict.write(&caption, "", TEXT_SIZE, Element::bold);
        self.verdict.iter().for_each(|sentence| verdict.write(sentence, "", TEXT_SIZE, |text| text));
        if across > 1 {
            page.row([verdict, legend()]);
        } else {
            page.row([legend()]);
            page.row([verdict]);
        }
        let title = say!(
            "Heat maps of {evaluators}: {caption}",
            caption,
            evaluators = words::listed(self.opinions.iter().map(|it| &it.name))
        );
        let body = Element::group(MARGIN, 0.75 * MARGIN).holding(page.elements);
        svg::document(page.width + 2.0 * MARGIN, page.height + 1.5 * MARGIN, &title, [body])
    }

    fn drawn_panel(&self, opinion: &Opinion) -> Column {
        let diagram = opinion.diagram(&self.board);
        let scale = format!("scale({:.4})", PANEL / diagram.picture_size());
        let mut panel = Column::new(PANEL);
        panel.elements.push(Element::new("g").with("transform", scale).holding([diagram.picture(0.0, 0.0)]));
        panel.skip(PANEL + GAP / 3.0);
        panel.write(&self.position_label(), &signed(opinion.score), TEXT_SIZE, |text| text.fill(GREY));
        let (choice, score) = opinion.choice_line();
        panel.write(&choice, &score, 1.2 * TEXT_SIZE, |text| text.fill(BLUE).bold());
        for term in opinion.main_reasons() {
            panel.write(&term.name, &signed(term.value), TEXT_SIZE, |text| text.fill(INK));
            for drawing in &term.drawings {
                panel.write(drawing, "", 0.9 * TEXT_SIZE, |text| {
                    text.fill(GREY).with("font-family", "monospace")
                });
            }
        }
        panel
    }
}

fn heading(opinion: &Opinion) -> Column {
    let mut heading = Column::new(PANEL);
    heading.write(&opinion.name, "", TITLE_SIZE, Element::bold);
    heading.write(&opinion.summary, "", 0.9 * TEXT_SIZE, |text| text.fill(GREY));
    heading
}

fn legend() -> Column {
    const STEPS: u8 = 12;
    const BAR: f64 = 24.0;
    let (size, step) = (0.9 * TEXT_SIZE, PANEL / f64::from(STEPS));
    let mut legend = Column::new(PANEL);
    legend.elements.extend((0..STEPS).map(|index| {
        let color = svg::hex(Heat::color(f64::from(index) / f64::from(STEPS - 1)));
        Element::rect(f64::from(index) * step, 0.0, step - 1.0, BAR).fill(color)
    }));
    legend.skip(BAR + 4.0);
    legend.write(&say!("an ordinary move"), &say!("the evaluator's best"), size, |text| text.fill(GREY));
    let middle = legend.height + BAR;
    legend.elements.extend(Diagram::key(middle, PANEL, size));
    legend.skip(2.0 * BAR);
    legend.write(&word(Term::LEGEND), "", size, |text| text.fill(GREY));
    legend
}
