//! Game files, opened and saved.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use wuzi_api::{Edit, Error, Game, GameTree, Open, Orientation, Result, Save};
use wuzi_board::say;
use wuzi_board::text::Encoding;
use wuzi_search::{Registry, Stop};

use super::Message;

/// Half of what a request to the server may carry, so that what opens can also be saved.
const MOST_SERVED_MB: usize = 8;

/// A file's contents, in base64.
#[derive(Clone)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Bytes(#[cfg_attr(feature = "typescript", ts(as = "String"))] pub Vec<u8>);

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        to.serialize_str(&BASE64_STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Bytes, D::Error> {
        BASE64_STANDARD.decode(String::deserialize(from)?).map(Bytes).map_err(de::Error::custom)
    }
}

/// A file, and how to read it. See [`Open`].
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Source {
    file: Bytes,
    number: usize,
    size: usize,
    rule: Option<String>,
    encoding: Option<String>,
    orientation: Option<Orientation>,
}

fn encoding(name: Option<&str>) -> Result<Option<Encoding>> {
    name.map(str::parse).transpose().map_err(Error::refused)
}

impl Source {
    fn request(&self) -> Result<Open<'_>> {
        if self.file.0.len() > MOST_SERVED_MB << 20 && !cfg!(target_family = "wasm") {
            return Err(Error::refused(say!(
                "wuzi serve opens files of up to {most} MB",
                most = MOST_SERVED_MB
            )));
        }
        let mut request = Open::new(&self.file.0);
        (request.number, request.size) = (self.number, self.size);
        request.rule = self.rule.as_deref().map(str::parse).transpose()?;
        request.encoding = encoding(self.encoding.as_deref())?;
        request.orientation = self.orientation.unwrap_or_default();
        Ok(request)
    }
}

impl Message for Source {
    type Answer = GameTree;
    type Progress = ();

    fn answer(self, _: &Registry, _: &Stop, _: &mut dyn FnMut(&())) -> Result<GameTree> {
        self.request()?.ask()
    }
}

/// See [`Save`].
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct ToSave {
    game: Game,
    source: Option<Source>,
    edits: Vec<Edit>,
    part: Option<usize>,
    opening: Option<String>,
    black: Option<String>,
    white: Option<String>,
    format: String,
    code_page: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SavedFile {
    file: Bytes,
    /// What the format cannot hold, in English.
    losses: Vec<String>,
}

impl Message for ToSave {
    type Answer = SavedFile;
    type Progress = ();

    fn answer(self, _: &Registry, _: &Stop, _: &mut dyn FnMut(&())) -> Result<SavedFile> {
        let mut request = Save::new(self.game, &self.format);
        request.source = self.source.as_ref().map(Source::request).transpose()?;
        (request.edits, request.part, request.opening) = (self.edits, self.part, self.opening);
        (request.names, request.code_page) = ([self.black, self.white], encoding(self.code_page.as_deref())?);
        let written = request.ask()?;
        let losses = written.losses.iter().map(ToString::to_string).collect();
        Ok(SavedFile { file: Bytes(written.into_bytes()), losses })
    }
}
