//! A float as it really is, and as it was probably written.

use crate::words::{Rich, Words};

/// A line of a formula has room for this many.
const MOST_DECIMALS: usize = 58;

/// Every digit, or as many as fit and an ellipsis.
pub fn exact(words: &Words, value: f64) -> Rich {
    cut(words, value, MOST_DECIMALS)
}

/// Eighteen digits or so: more than enough to tell neighbouring floats apart.
pub fn telling(words: &Words, value: f64) -> Rich {
    let magnitude = value.abs().log10().floor().clamp(-10.0, 17.0);
    cut(words, value, (17.0 - magnitude) as usize)
}

/// Cut off rather than rounded, so that each digit shown is a true one.
fn cut(words: &Words, value: f64, decimals: usize) -> Rich {
    // Each binary place adds one decimal place.
    const ALL_DECIMALS: usize = 1074;
    let (all, mark) = (words.short(value, ALL_DECIMALS), words.text("decimal-mark"));
    match all.split_once(&mark) {
        Some((whole, fraction)) if fraction.len() > decimals => {
            format!("{whole}{mark}{}…", &fraction[..decimals]).into()
        }
        _ => all.into(),
    }
}

/// "1.11 × 10⁻¹⁶", or plain decimals for a number that is not tiny.
pub fn scientific(words: &Words, value: f64) -> Rich {
    if value == 0.0 || value.abs() >= 0.001 {
        return words.short(value, 6).into();
    }
    let written = format!("{value:.2e}");
    let parts = written
        .split_once('e')
        .and_then(|(factor, power)| Some((factor.parse::<f64>().ok()?, power.parse().ok()?)));
    match parts {
        Some((1.0, power)) => power_of_ten(power).into(),
        Some((factor, power)) => {
            format!("{} × {}", words.short(factor, 2), power_of_ten(power)).into()
        }
        None => written.into(),
    }
}

fn power_of_ten(power: i32) -> String {
    let raised = |sign: char| {
        sign.to_digit(10).and_then(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize)).unwrap_or('⁻')
    };
    "10".chars().chain(power.to_string().chars().map(raised)).collect()
}

/// The whole number of millionths that this float is the nearest float to, if there is one.
pub fn millionths(value: f64) -> Option<f64> {
    let count = (value * 1e6).round();
    (count / 1e6 == value).then_some(count)
}

/// How far the number as written lies above the float that stands for it.
pub fn rounding_error(value: f64) -> Option<f64> {
    // A fused multiply and add rounds only once, after the big parts have cancelled.
    Some(-value.mul_add(1e6, -millionths(value)?) / 1e6)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    #[test]
    fn floats_are_written_out_in_full() {
        let words = Words::new(Language::ENGLISH);
        let full = [0.1, 0.1 + 0.7, 0.8, -0.25, 0.0].map(|value| exact(&words, value).plain());
        let expected = [
            "0.1000000000000000055511151231257827021181583404541015625",
            "0.79999999999999993338661852249060757458209991455078125",
            "0.8000000000000000444089209850062616169452667236328125",
            "−0.25",
            "0",
        ];
        assert_eq!(full, expected);
        assert_eq!(telling(&words, 0.7).plain(), "0.699999999999999955…");
    }

    #[test]
    fn tiny_numbers_get_a_power_of_ten() {
        let words = Words::new(Language::ENGLISH);
        let written = [0.8 - (0.1 + 0.7), 1e-8, -9.999e-5, 0.25]
            .map(|value| scientific(&words, value).plain());
        assert_eq!(written, ["1.11 × 10⁻¹⁶", "10⁻⁸", "−1 × 10⁻⁴", "0.25"]);
    }

    #[test]
    fn the_number_as_written_is_found_between_the_floats() {
        assert!((rounding_error(0.8).unwrap() + 4.440_892_098_5e-17).abs() < 1e-26);
        assert_eq!((rounding_error(0.25), rounding_error(0.1 + 0.7)), (Some(0.0), None));
    }
}
