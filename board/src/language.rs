//! Sentences in another language than English.
//!
//! The source holds the English, inside [`say!`](crate::say). A face chooses the language for the length of
//! one question, on its own thread. Unless it does, all is English.

use std::cell::Cell;
use std::collections::HashMap;
use std::fmt::Display;

/// From English to another language. A sentence keeps its `{names}`.
pub type Catalogue = HashMap<String, String>;

thread_local! {
    static SPOKEN: Cell<Option<&'static Catalogue>> = const { Cell::new(None) };
}

/// The former language returns when this is dropped.
#[must_use]
pub struct Speaking(Option<&'static Catalogue>);

impl Drop for Speaking {
    fn drop(&mut self) {
        SPOKEN.set(self.0);
    }
}

/// With none, English.
pub fn speak(catalogue: Option<&'static Catalogue>) -> Speaking {
    Speaking(SPOKEN.replace(catalogue))
}

/// What this thread speaks, for another to take up.
pub fn spoken() -> Option<&'static Catalogue> {
    SPOKEN.get()
}

/// The translation, unless English is spoken or there is none.
pub fn translation(english: &str) -> Option<&'static str> {
    SPOKEN.get()?.get(english).map(String::as_str)
}

/// A word such as a colour or a shape, translated if it is known.
pub fn word(english: impl Display) -> String {
    let english = english.to_string();
    translation(&english).map_or(english, String::from)
}

/// Values are translated as words, but for those that the English quotes: they are the user's.
pub fn filled(english: &str, translation: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut pieces = translation.split('{');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.filter_map(|piece| piece.split_once('}')).fold(start, |text, (name, rest)| {
        let value = values.iter().find(|it| it.0 == name).map(|it| it.1.to_string()).unwrap_or_default();
        text + &if english.contains(&format!("'{{{name}}}'")) { value } else { word(value) } + rest
    })
}

/// As `format!`, in the language that is spoken. Every value is listed, by its name or as `name = value`.
#[macro_export]
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident = $value:expr) => { $value };
    ($english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        match $crate::language::translation($english) {
            None => format!(concat!($english) $(, $name = $crate::say!(@value $name $(= $value)?))*),
            Some(translation) => $crate::language::filled(
                $english,
                translation,
                &[$((stringify!($name), &$crate::say!(@value $name $(= $value)?))),*],
            ),
        }
    };
}
