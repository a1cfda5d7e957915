//! The commands, links and headings of a Markdown page.

use std::fmt;
use std::ops::Range;
use std::path::PathBuf;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::{PICTURES, root};

pub struct Command {
    pub line: String,
    /// Where its output stands in the page. A command in a comment or an `sh` block shows none.
    pub output: Option<Range<usize>>,
}

pub struct Page {
    /// From the top of the repository.
    pub path: PathBuf,
    pub text: String,
    pub commands: Vec<Command>,
    pub links: Vec<String>,
    pub anchors: Vec<String>,
}

impl Page {
    pub fn read(path: PathBuf) -> Page {
        let text = std::fs::read_to_string(root().join(&path)).unwrap();
        Page::parse(path, text)
    }

    fn parse(path: PathBuf, text: String) -> Page {
        let (mut commands, mut links, mut anchors) = (Vec::new(), Vec::new(), Vec::new());
        let unshown = |line: &str| Command { line: line.trim().into(), output: None };
        let mut heading: Option<String> = None;
        for (event, span) in Parser::new_ext(&text, Options::ENABLE_TABLES).into_offset_iter() {
            match event {
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) if &*language == "console" => {
                    commands.extend(session(&text, span));
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language)))
                    if ["toml", "text"].contains(&&*language) =>
                {
                    let contents = text[span]
                        .lines()
                        .skip(1)
                        .take_while(|line| *line != "```")
                        .collect::<Vec<_>>()
                        .join("\n");
                    let name = contents
                        .lines()
                        .next()
                        .and_then(|line| line.strip_prefix("# "))
                        .filter(|name| !name.contains(' '));
                    commands
                        .extend(name.map(|name| unshown(&format!("cat > {name} <<'END'\n{contents}\nEND"))));
                }
                Event::Start(Tag::CodeBlock(_)) => {
                    let draws = |line: &&str| {
                        line.starts_with("wuzi ") && line.contains(&format!("--svg {PICTURES}/"))
                    };
                    commands.extend(text[span].lines().filter(draws).map(unshown));
                }
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    links.push(dest_url.into_string())
                }
                Event::Html(html) | Event::InlineHtml(html) => {
                    commands.extend(between(&html, "<!-- $ ", "-->").map(unshown));
                    links.extend(
                        ["src=\"", "href=\""]
                            .iter()
                            .flat_map(|key| between(&html, key, "\""))
                            .map(String::from),
                    );
                }
                Event::Start(Tag::Heading { .. }) => heading = Some(String::new()),
                Event::Text(words) | Event::Code(words) => {
                    heading.iter_mut().for_each(|it| it.push_str(&words))
                }
                Event::End(TagEnd::Heading(_)) => anchors.extend(heading.take().map(|it| anchor(&it))),
                _ => {}
            }
        }
        Page { path, text, commands, links, anchors }
    }
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.display().fmt(f)
    }
}

/// The commands of a console block. A line that ends in a backslash goes on.
fn session(text: &str, block: Range<usize>) -> Vec<Command> {
    let (mut commands, mut end) = (Vec::<Command>::new(), block.start);
    for line in text[block].split_inclusive('\n') {
        end += line.len();
        match (line.trim_start().strip_prefix("$ "), commands.last_mut()) {
            _ if line.trim_start().starts_with("```") => {}
            (Some(typed), _) => commands.push(Command { line: typed.trim().into(), output: Some(end..end) }),
            (None, Some(command)) if command.line.ends_with('\\') => {
                *command =
                    Command { line: format!("{}\n{}", command.line, line.trim()), output: Some(end..end) };
            }
            (None, Some(command)) => command.output.iter_mut().for_each(|output| output.end = end),
            (None, None) => panic!("a console block starts with '$ ', not with: {line}"),
        }
    }
    commands
}

fn between<'a>(text: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).filter_map(move |rest| Some(rest.split_once(end)?.0))
}

/// A heading's anchor, as GitHub makes it.
fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|&it| it.is_alphanumeric() || " -_".contains(it));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

#[test]
fn a_page_gives_up_its_commands_links_and_anchors() {
    let text = "# The `rays` idea, again\n\n```console\n$ wuzi a\none\n$ wuzi \\\n  b\n```\n\n\
                <!-- $ wuzi c -->\n\n```sh\nwuzi d\n```\n\n[x](y.md#z) `[not](this)` <img src=\"p.svg\">\n";
    let page = Page::parse("page.md".into(), text.into());
    let shown = |command: &Command| command.output.clone().map(|span| &text[span]);
    let commands: Vec<_> = page.commands.iter().map(|command| (&command.line[..], shown(command))).collect();
    assert_eq!(commands, [("wuzi a", Some("one\n")), ("wuzi \\\nb", Some("")), ("wuzi c", None)]);
    assert_eq!(page.links, ["y.md#z", "p.svg"]);
    assert_eq!(page.anchors, ["the-rays-idea-again"]);
}
