//! A file with a position on each line.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use wuzi_api::PositionList;
use wuzi_board::Rule;

use crate::failure::bad_input;
use crate::output;

const MAX_LIST_MB: u64 = 1;

pub fn read_file(path: &Path, max_mb: u64) -> anyhow::Result<Vec<u8>> {
    let (mut bytes, most) = (Vec::new(), max_mb << 20);
    match File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 <= most => Ok(bytes),
        Ok(_) => Err(bad_input(format!("{} is larger than {max_mb} MB", path.display()))),
        Err(error) => Err(bad_input(format!("cannot read {}: {error}", path.display()))),
    }
}

/// Checks every line, and prints the reader's warnings.
pub fn read_list(path: &Path, rule: Option<Rule>, size: usize) -> anyhow::Result<PositionList> {
    let mut list = PositionList::new(&path.to_string_lossy(), read_file(path, MAX_LIST_MB)?);
    (list.rule, list.size) = (rule, size);
    list.warnings()?.into_iter().for_each(output::warn);
    Ok(list)
}
