//! A file with a position on each line.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use wuzi_api::PositionList;
use wuzi_board::Rule;

use crate::failure::bad_input;
use crate::output;

const MAX_FILE_BYTES: u64 = 1 << 20;

/// Checks every line, and prints the reader's warnings.
pub fn read_list(path: &Path, rule: Option<Rule>, size: usize) -> anyhow::Result<PositionList> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|error| bad_input(format!("cannot read {}: {error}", path.display())))? as u64
        > MAX_FILE_BYTES
    {
        return Err(bad_input(format!("{} is larger than {} MB", path.display(), MAX_FILE_BYTES >> 20)));
    }
    let mut list = PositionList::new(&path.to_string_lossy(), bytes);
    (list.rule, list.size) = (rule, size);
    list.warnings()?.into_iter().for_each(output::warn);
    Ok(list)
}
