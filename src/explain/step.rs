//! A step of a run, and what is said about it.

use std::ops::Range;

use crate::geometry::Interval;
use crate::words::{Rich, Role};

/// A step, and how far its animation has come. At `t` = 0 it looks like the step before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub step: usize,
    pub t: f64,
}

impl Moment {
    pub fn at(step: usize) -> Self {
        Self { step, t: 1.0 }
    }

    /// How far a step has happened: 0 before it, `t` during it and 1 after it.
    pub fn reached(self, step: usize) -> f64 {
        (self.step as f64 - step as f64 + self.t).clamp(0.0, 1.0)
    }

    /// The opacity of what a step adds: it fades in, and dims once the next step comes.
    pub fn emphasis(self, step: usize) -> f64 {
        self.reached(step) - 0.3 * self.reached(step + 1)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    pub caption: Rich,
    /// In symbols, and then with the live numbers put in.
    pub formula: Rich,
}

/// The table beside the figure.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Working {
    pub title: String,
    pub rows: Vec<Row>,
    /// In points; zero for no plot.
    pub plot_height: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub label: Rich,
    pub value: Rich,
    /// Two shadows, drawn small.
    pub shadows: Option<[(Interval, Role); 2]>,
    /// The steps that work it out. A click goes to the last of them.
    pub steps: Range<usize>,
}

impl Working {
    /// The space after a row's number, which lines its words up with those of the last row.
    pub fn gutter(number: usize, last: usize) -> Rich {
        let missing_digits = last.max(number).ilog10() - number.ilog10();
        rich![Rich::from("\u{2007}".repeat(missing_digits as usize)).bold(), "   "]
    }

    pub fn new(title: String, rows: Vec<Row>) -> Self {
        Self { title, rows, plot_height: 0.0 }
    }

    /// As many items round the current one as a table should hold, each with its index.
    pub fn near<Item>(items: &[Item], current: usize) -> impl Iterator<Item = (usize, &Item)> {
        const ON_EACH_SIDE: usize = 20;
        items.iter().enumerate().skip(current.saturating_sub(ON_EACH_SIDE)).take(2 * ON_EACH_SIDE)
    }
}

impl Row {
    /// A row that belongs to no step.
    pub fn new(label: impl Into<Rich>, value: impl Into<Rich>) -> Self {
        Self { label: label.into(), value: value.into(), ..Self::default() }
    }

    pub fn at_step(self, step: usize) -> Self {
        Self { steps: step..step + 1, ..self }
    }
}
