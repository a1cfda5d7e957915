//! CSV that a spreadsheet opens as it is meant.

/// Without it, Excel reads a file in the machine's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(crate) fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    rows.into_iter().for_each(|row| writer.write_record(row).expect("memory takes any row"));
    writer.into_inner().expect("memory takes any row")
}

/// A spreadsheet would run `=1+1`, and drop the zeros of a student's number `007`.
pub(crate) fn as_text(name: &str) -> String {
    let is_a_formula = name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_shown_as_typed = name.parse::<u32>().is_ok_and(|number| number.to_string() == name);
    if is_a_formula || name.parse::<f64>().is_ok() && !is_shown_as_typed {
        format!("'{name}")
    } else {
        name.into()
    }
}
