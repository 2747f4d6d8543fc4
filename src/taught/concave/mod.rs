mod algorithms;
mod findings;
#[rustfmt::skip]
pub(super) mod listing;
mod piece;
#[cfg(test)]
mod tests;

pub use self::findings::{Findings, Pair, Step, StepName};
pub use self::piece::FEW_PAIRS;
pub use super::generated::concave::*;
