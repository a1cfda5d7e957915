//! The likely cause of a failure, where more is known than its property.

use wuzi_board::say;

use super::Property;

/// By the name of a Python exception, or the words of a Rust panic. The first that fits applies.
pub(super) fn of_panic(message: &str) -> Option<String> {
    let has = |signs: &[&str]| signs.iter().any(|sign| message.contains(sign));
    Some(if has(&["NotImplementedError", "not implemented", "not yet implemented"]) {
        say!("A method is not written yet, or its name is misspelt.")
    } else if has(&["ZeroDivisionError", "divide by zero", "divisor of zero"]) {
        say!("It divides by a count that can be 0, as on an empty board.")
    } else if has(&["returned None"]) {
        say!("A path through the method ends without a return.")
    } else if has(&["returned nan", "(nan)"]) {
        say!("It takes infinity from infinity, or divides 0 by 0.")
    } else if has(&["and must return", "score_moves gave"]) {
        say!("The method returns the wrong kind of value, or the wrong number of them.")
    } else if has(&["NameError", "UnboundLocalError", "AttributeError"]) {
        say!("A name is misspelt, or is used before it has a value.")
    } else if has(&["KeyError", "no entry found", "has no weight"]) {
        say!("It looks up a key that its table lacks.")
    } else if has(&["TypeError"]) {
        say!("A call has the wrong arguments, or a value is not of the type that the code takes it for.")
    } else if has(&["RecursionError"]) {
        say!("A function calls itself without end.")
    } else if has(&["OverflowError", "with overflow"]) {
        say!("A number grows too large for its type, or an unsigned one falls below 0.")
    } else if has(&["ImportError", "ModuleNotFoundError", "FileNotFoundError"]) {
        say!("A module or a file that it needs is not there.")
    } else if has(&[
        "empty sequence",
        "is empty",
        "empty list",
        "list index",
        "StopIteration",
        "`None` value",
    ]) {
        say!(
            "It takes an item that is not there: from an empty list, as before the first move, or from off the board."
        )
    } else if has(&["IndexError", "out of bounds", "out of range", "is off", "not a cell", "x and y are"]) {
        say!("It may step off the board, or take the board to be 15x15.")
    } else {
        return None;
    })
}

/// For a built-in evaluator, whose user wrote only numbers.
pub(super) fn in_weights(property: Property) -> Option<String> {
    match property {
        Property::Sight => Some(say!("No weight rewards an open two, three or four.")),
        Property::Sign => Some(say!("The weights have the wrong sign. A good shape is worth more than 0.")),
        Property::MoveOrder => {
            Some(say!("A five has no weight, or less than the four that it grows from. Give it the most."))
        }
        _ => None,
    }
}
