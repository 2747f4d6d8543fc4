//! Arguments and answers as a programmer reads them, with a decimal point in every language.

use crate::grade::call::{Argument, Returned};
use crate::taught::{CodeLanguage, Value, literal};

/// Enough to show any difference that counts.
const DIGITS: i32 = 7;

pub fn argument_text(argument: &Argument) -> String {
    match argument {
        Argument::Number(number) => number_text(*number),
        Argument::Vector(vector) => pair_text(vector.to_array()),
        Argument::Polygon(corners) => {
            let corners: Vec<String> = corners.iter().map(|it| pair_text(it.to_array())).collect();
            format!("[{}]", corners.join(", "))
        }
    }
}

pub fn returned_text(returned: &Returned, language: CodeLanguage) -> String {
    match returned {
        Returned::Nothing => literal(&Value::Optional(None), language),
        Returned::Bool(bool) => literal(&Value::Bool(*bool), language),
        Returned::Number(number) => number_text(*number),
        Returned::Pair(pair) => pair_text(*pair),
        Returned::Other(text) => text.clone(),
    }
}

fn pair_text([x, y]: [f64; 2]) -> String {
    format!("({}, {})", number_text(x), number_text(y))
}

fn number_text(number: f64) -> String {
    if number.is_finite() && number.abs() >= 1e15 {
        return format!("{number:.3e}");
    }
    let whole_digits = number.abs().max(1.0).log10().ceil().min(DIGITS.into()) as i32;
    let parts = 10_f64.powi((DIGITS - whole_digits).max(2));
    ((number * parts).round() / parts + 0.0).to_string()
}
