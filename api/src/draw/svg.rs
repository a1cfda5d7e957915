//! Just enough SVG. All text and every attribute is escaped, so names from files are safe in it.

use std::fmt::{self, Display};

use wuzi_board::text::printable;

pub const INK: &str = "#1f2328";
/// Coordinates, legends and asides.
pub const GREY: &str = "#59636e";
/// The move under discussion. Blue stands apart from wood and heat for every kind of colour vision.
pub const BLUE: &str = "#0b5cd5";
pub const RED: &str = "#c62828";
const FONT: &str = "Helvetica, Arial, sans-serif";
const SEAL: &str = "<!-- wuzi ";

/// A whole picture on white. `title` is what a screen reader says for it.
pub fn document(width: f64, height: f64, title: &str, body: impl IntoIterator<Item = Element>) -> String {
    let picture = Element::new("svg")
        .with("xmlns", "http://www.w3.org/2000/svg")
        .with("viewBox", format_args!("0 0 {} {}", width.ceil(), height.ceil()))
        .with_numbers([("width", width.ceil()), ("height", height.ceil())])
        .with("font-family", FONT)
        .fill(INK)
        .tooltip(title)
        .holding([Element::rect(0.0, 0.0, width.ceil(), height.ceil()).fill("#fff")])
        .holding(body);
    let picture = format!("{picture}\n");
    format!("{picture}{}", seal(&picture))
}

/// A last line that shows whether a person has since changed the picture.
fn seal(picture: &str) -> String {
    format!("{SEAL}{:08x} -->\n", crc32fast::hash(picture.as_bytes()))
}

/// Whether a file is a picture that wuzi drew, and nobody has worked on.
pub fn is_as_drawn(file: &str) -> bool {
    match file.rfind(SEAL) {
        Some(at) => file[at..].trim_end() == seal(&file[..at]).trim_end(),
        // Version 0.1.0 drew no seal. An editor rewrites this tag.
        None => file.split_once('>').is_some_and(|(tag, rest)| {
            let is_ours =
                tag.starts_with("<svg xmlns") && tag.ends_with(&format!(r#""{FONT}" fill="{INK}""#));
            is_ours && rest.starts_with("<title>") && file.trim_end().ends_with("</svg>")
        }),
    }
}

/// One tag, with its attributes and contents. Set each attribute once.
#[derive(Clone, Debug)]
#[must_use]
pub struct Element {
    name: &'static str,
    attributes: String,
    contents: String,
}

impl Element {
    pub fn new(name: &'static str) -> Element {
        Element { name, attributes: String::new(), contents: String::new() }
    }

    /// A group whose origin lies at this point.
    pub fn group(x: f64, y: f64) -> Element {
        Element::new("g").with("transform", format_args!("translate({} {})", rounded(x), rounded(y)))
    }

    pub fn rect(x: f64, y: f64, width: f64, height: f64) -> Element {
        Element::new("rect").with_numbers([("x", x), ("y", y), ("width", width), ("height", height)])
    }

    pub fn circle(x: f64, y: f64, radius: f64) -> Element {
        Element::new("circle").with_numbers([("cx", x), ("cy", y), ("r", radius)])
    }

    /// Straight strokes through the points. Give it a [`stroke`](Element::stroke).
    pub fn line(points: impl IntoIterator<Item = (f64, f64)>) -> Element {
        let points = points.into_iter().map(|(x, y)| format!("{},{}", rounded(x), rounded(y)));
        Element::new("polyline").with("points", super::words::spaced(points)).fill("none")
    }

    /// Text whose baseline starts at this point.
    pub fn text(x: f64, y: f64, size: f64, text: impl Display) -> Element {
        let element = Element::new("text").with_numbers([("x", x), ("y", y), ("font-size", size)]);
        Element { contents: escape(text), ..element }
    }

    /// Text that is centred on this point, both ways.
    pub fn label(x: f64, y: f64, size: f64, text: impl Display) -> Element {
        Element::text(x, y + 0.35 * size, size, text).with("text-anchor", "middle")
    }

    /// Sets any attribute.
    pub fn with(mut self, attribute: &'static str, value: impl Display) -> Element {
        self.attributes += &format!(" {attribute}=\"{}\"", escape(value));
        self
    }

    fn with_numbers(self, numbers: impl IntoIterator<Item = (&'static str, f64)>) -> Element {
        numbers.into_iter().fold(self, |element, (name, number)| element.with(name, rounded(number)))
    }

    pub fn fill(self, color: impl Display) -> Element {
        self.with("fill", color)
    }

    pub fn stroke(self, color: impl Display, width: f64) -> Element {
        self.with("stroke", color).with("stroke-width", width)
    }

    pub fn bold(self) -> Element {
        self.with("font-weight", "bold")
    }

    /// What a browser shows on hovering.
    pub fn tooltip(mut self, text: impl Display) -> Element {
        self.contents += &format!("<title>{}</title>", escape(text));
        self
    }

    /// Adds children, after any that it has.
    pub fn holding(mut self, children: impl IntoIterator<Item = Element>) -> Element {
        self.contents.extend(children.into_iter().map(|child| format!("\n{child}")));
        self
    }
}

impl Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Element { name, attributes, contents } = self;
        match contents.is_empty() {
            true => write!(f, "<{name}{attributes}/>"),
            false => write!(f, "<{name}{attributes}>{contents}</{name}>"),
        }
    }
}

/// Wide enough for the digits of any common sans-serif font.
pub fn text_width(text: &str, size: f64) -> f64 {
    let ems = |symbol| match symbol {
        ' ' | ',' | '[' | ']' | '-' => 0.34,
        '∞' => 0.8,
        '\u{2e80}'.. => 1.0,
        _ => 0.6,
    };
    text.chars().map(ems).sum::<f64>() * size
}

/// A colour as SVG writes it.
pub fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

/// XML has no way at all to write control characters, U+FFFE or U+FFFF, so they become spaces.
pub(crate) fn escape(text: impl Display) -> String {
    let text = printable(&text.to_string()).replace(['\u{fffe}', '\u{ffff}'], " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_and_attributes_cannot_break_out() {
        let element = Element::new("g").with("id", "\"><").tooltip("</title>&\u{1b}\u{ffff}");
        assert_eq!(element.to_string(), "<g id=\"&quot;&gt;&lt;\"><title>&lt;/title&gt;&amp;  </title></g>");
    }
}
