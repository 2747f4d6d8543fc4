//! What is known of a distance or a depth, printed so that it stays true.

use crate::explain::Value;
use crate::geometry::Interval;
use crate::taught::gjk::PRECISION;
use crate::words::{Rich, Words};

/// Rounding error, which must not turn 1.40 into 1.39.
const NOISE: f64 = PRECISION / 100.0;
const MOST_EXTRA_DECIMALS: usize = 4;

/// "1.20 ≤ d ≤ 1.45", rounded outwards, or "d ≈ 1.31" once the bounds meet.
pub fn bounds(words: &Words, symbol: &str, known: Interval) -> Rich {
    if known.length() <= PRECISION {
        let is_exact = ((known.max * 100.0).round() / 100.0 - known.max).abs() <= PRECISION;
        let sign = if is_exact { " = " } else { " ≈ " };
        return rich![symbol, sign, words.gap_size(known.max)].bold();
    }
    let decimals = decimals(known);
    let scale = 10_f64.powi(decimals as i32);
    let least = words.fixed(((known.min + NOISE) * scale).floor() / scale, decimals);
    if known.max == f64::INFINITY {
        return rich![symbol, " ≥ ", least];
    }
    let most = words.fixed(((known.max - NOISE) * scale).ceil() / scale, decimals);
    rich![least, " ≤ ", symbol, " ≤ ", most]
}

/// A length that a bound comes from, with as many decimals as the bounds have. Where its bound is
/// rounded the other way it has more, so that 1.143 and not 1.14 leads to "d ≤ 1.15".
pub fn evidence(words: &Words, length: f64, known: Interval) -> Rich {
    let usual = decimals(known);
    let rounded = |decimals: usize| {
        let scale = 10_f64.powi(decimals as i32);
        (length * scale).round() / scale
    };
    let is_at = |bound: f64| known.length() > PRECISION && (length - bound).abs() <= NOISE;
    let is_inwards = is_at(known.max) && rounded(usual) < length - NOISE
        || is_at(known.min) && rounded(usual) > length + NOISE;
    let telling =
        (usual..=usual + MOST_EXTRA_DECIMALS).find(|&more| rounded(more) != rounded(usual));
    match telling.filter(|_| is_inwards).unwrap_or(usual) {
        2 => Value::Gap(length).show(words),
        more => words.fixed(length, more).into(),
    }
}

/// Enough for two digits of the width, so that narrowing shows.
fn decimals(known: Interval) -> usize {
    if known.length() <= PRECISION {
        return 2;
    }
    (1.0 - known.length().log10().floor()).max(2.0) as usize
}
