//! The limit on how far live values may make a text grow.

use std::cell::Cell;

use super::{Fact, Value};
use crate::lesson::limits::LIVE_NUMBERS;

/// Counts the numbers that one text has quoted.
#[derive(Default)]
pub struct Allowance(Cell<usize>);

impl Allowance {
    pub fn is_exceeded(&self) -> bool {
        self.0.get() > LIVE_NUMBERS
    }

    /// `None` from the first fact that passes the limit. Those after it are not even worked out.
    pub fn admit(&self, fact: impl FnOnce() -> Option<Fact>) -> Option<Fact> {
        let fact = if self.is_exceeded() { None } else { fact() }?;
        let numbers = match &fact.value {
            Value::Points(points) => 2 * points.len(),
            Value::Matrix(_) => 9,
            Value::Vector(_) => 2,
            _ => 1,
        };
        self.0.set(self.0.get() + numbers);
        Some(fact).filter(|_| !self.is_exceeded())
    }
}
