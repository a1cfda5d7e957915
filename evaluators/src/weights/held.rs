//! The line `options = "classes=31"`, by which a weights file loads as the evaluator that wrote it.

use super::document::{self, Document};
use crate::{Options, SetupError};

pub(super) const KEY: &str = "options";

/// Whatever else is wrong with the file is left to its evaluator.
pub(crate) fn read(file: &[u8]) -> Result<Options, SetupError> {
    let is_text = document::binary_for(file).is_none();
    let text = if is_text { document::decode(file, "").unwrap_or_default() } else { String::new() };
    let document = text.contains(KEY).then(|| Document::recover(&text).0);
    let options = document.as_ref().and_then(Document::options).unwrap_or_default();
    options.parse().map_err(|error: SetupError| SetupError::Weights(error.to_string()))
}

/// Adds the line below the one that names the evaluator.
pub(crate) fn written_into(mut text: String, options: &Options) -> String {
    let name_ends = Document::recover(&text).0.get("evaluator").map(|name| name.span().end);
    if let Some(end) = name_ends.filter(|_| options.iter().next().is_some()) {
        let line_ends = text[end..].find('\n').map_or(text.len(), |at| end + at);
        text.insert_str(line_ends, &format!("\n{KEY} = {}", toml::Value::from(options.to_string())));
    }
    text
}
