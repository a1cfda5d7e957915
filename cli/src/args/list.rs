//! A file with a position on each line.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use wuzi_api::PositionList;
use wuzi_board::record::RecordError;
use wuzi_board::text;

use crate::failure::bad_input;

const MAX_FILE_BYTES: u64 = 1 << 20;

pub fn read_list(path: &Path) -> anyhow::Result<PositionList> {
    Ok(PositionList::new(&path.to_string_lossy(), read(path)?))
}

fn read(path: &Path) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
    match read.map_err(|error| bad_input(format!("cannot read {}: {error}", path.display())))? as u64 {
        ..=MAX_FILE_BYTES => {
            let list = Some(text::decode(&bytes)).filter(|list| !text::is_binary(list));
            list.ok_or_else(|| bad_input(format!("{}: {}", path.display(), RecordError::Binary)))
        }
        _ => Err(bad_input(format!("{} is larger than {} MB", path.display(), MAX_FILE_BYTES >> 20))),
    }
}
