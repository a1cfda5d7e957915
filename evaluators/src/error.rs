use wuzi_board::say;

/// Why an evaluator or a player could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// Nothing goes by this name.
    #[error("{}", say!("there is no {kind} '{name}': choose from {known}", kind, name, known = known.join(", ")))]
    UnknownName {
        /// What was looked for, such as "evaluator".
        kind: &'static str,
        /// The name given.
        name: String,
        /// The names that exist.
        known: Vec<String>,
    },
    /// The option means nothing to this evaluator or player.
    #[error("{}", say!("'{key}' does not apply to {subject}, which takes {known}", key, subject, known = list_or_none(known)))]
    UnknownOption {
        /// The option given.
        key: String,
        /// The evaluator or player.
        subject: String,
        /// The options that apply.
        known: Vec<String>,
    },
    /// The option cannot have this value.
    #[error("{}", say!("{key} is {allowed}, not '{value}'", key, allowed, value))]
    BadValue {
        /// The option.
        key: String,
        /// The value given.
        value: String,
        /// What is allowed, in words.
        allowed: String,
    },
    /// The text is not `key=value`.
    #[error("{}", say!("'{text}' is not an option: write key=value", text = .0))]
    NotAnOption(String),
    /// The weights cannot be used, for the reason given.
    #[error("{}", say!("weights: {cause}", cause = .0))]
    Weights(String),
    /// An opening book cannot be used.
    #[error("book: {0}")]
    Book(String),
    /// A Python evaluator cannot be used, for the reason given.
    #[error("{0}")]
    Script(String),
}

fn list_or_none(options: &[String]) -> String {
    if options.is_empty() { "no options".into() } else { options.join(", ") }
}
