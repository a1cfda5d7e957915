/// A number with commas between its thousands.
pub fn grouped(number: impl Into<i128>) -> String {
    let number: i128 = number.into();
    match number.unsigned_abs() {
        ..1000 => number.to_string(),
        size => format!("{},{:03}", grouped(number / 1000), size % 1000),
    }
}

/// The same, with a plus sign if it is above zero.
pub fn signed(number: impl Into<i128>) -> String {
    let number: i128 = number.into();
    format!("{}{}", if number > 0 { "+" } else { "" }, grouped(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_keep_their_zeros_and_their_sign() {
        assert_eq!([0, 999, 1000, -1_002_030].map(signed), ["0", "+999", "+1,000", "-1,002,030"]);
    }
}
