//! A student's feedback, as one HTML file. Every text is escaped, and no picture can run a script.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::Student;
use super::gradebook::Earned;
use super::marking::Figure;
use crate::draw::svg::escape;

const STYLE: &str = "body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; font: 1.05rem/1.5 system-ui, sans-serif; color: #1f2328 }
h1 { margin-bottom: 0 } h1 + p { margin-top: 0; color: #59636e }
table { border-collapse: collapse } th, td { padding: .4rem 1rem .4rem 0; border-top: 1px solid #d8dee4; text-align: left; vertical-align: top }
td:first-of-type { white-space: nowrap; text-align: right }
.flag { padding: .6rem 1rem; border-radius: .5rem; background: #fff1d6; overflow-wrap: anywhere }
section { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); gap: 1rem 2rem }
figure { margin: 0; overflow-wrap: anywhere } img { max-width: 100% } h2 { font-size: 1.15rem }";

pub(super) fn html(title: &str, student: &Student) -> String {
    let (title, name) = (escape(title), escape(&student.name));
    let flags = student.open_flags().iter().map(|flag| format!("<p class=\"flag\">{}</p>\n", escape(flag)));
    let row = |Earned { name, score, max_score, output }: &Earned| {
        format!("<tr><th>{name}</th><td>{score} of {max_score}</td><td>{}</td></tr>\n", escape(output))
    };
    let figure = |Figure { heading, caption, svg }: &Figure| {
        let (heading, caption, picture) = (escape(heading), escape(caption), BASE64_STANDARD.encode(svg));
        format!(
            "<figure><h2>{heading}</h2><figcaption>{caption}</figcaption>\
             <img alt=\"{heading}\" src=\"data:image/svg+xml;base64,{picture}\"></figure>\n"
        )
    };
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{name}: {title}</title>\n<style>\n{STYLE}\n</style>\n<h1>{name}: {} of {}</h1>\n<p>{title}</p>\n\
         {}<table>\n{}</table>\n<section>\n{}</section>\n</html>\n",
        student.score,
        student.max_score,
        String::from_iter(flags),
        String::from_iter(student.parts.iter().map(row)),
        String::from_iter(student.marks.figures.iter().map(figure))
    )
}
