//! Scenes: each file here shows one test, by turning the steps of its algorithm into captions,
//! formulas, facts and marks. `kit/` holds what they share.

mod axes;
mod circle_circle;
mod circle_polygon;
mod kit;
mod plain;
mod sat;
mod shell;

#[cfg(test)]
mod tests;

pub use kit::*;

/// Every test. A scene that names none gets the first automatic one that fits its pair.
pub static TESTS: &[&Test] = &[
    &circle_circle::TEST,
    &sat::TEST,
    &circle_polygon::TEST,
    // Fits anything, so it stays last.
    &plain::TEST,
];
