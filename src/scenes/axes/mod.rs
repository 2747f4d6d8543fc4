//! What every test of separating axes shows: a list of axes, each tried in four steps.

mod figure;
mod wording;

use std::ops::Range;

use glam::DVec2;

use crate::collide::Verdict;
use crate::geometry::Interval;

/// The axes of a run, in the order tried.
pub struct Trials {
    pub list: Vec<Trial>,
    /// How many steps come before the early return.
    pub needed: usize,
}

/// One axis.
#[derive(Clone, Debug)]
pub struct Trial {
    pub source: Source,
    pub axis: DVec2,
    /// An earlier trial with a parallel axis. If there is one, this trial has just its first step.
    pub twin: Option<usize>,
    pub shadows: [Interval; 2],
    pub gap: f64,
    pub first_step: usize,
}

/// Where an axis comes from.
#[derive(Clone, Copy, Debug)]
pub enum Source {
    /// The normal of an edge. `number` counts from 1 round the body.
    Edge { body: usize, number: usize, ends: [DVec2; 2] },
}

/// The steps of one axis, in order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Axis,
    /// Of the first or the second of the pair.
    Shadow(usize),
    Compare,
}

impl Trial {
    /// With its shadows still to be filled in.
    pub fn new(source: Source, axis: DVec2, twin: Option<usize>, first_step: usize) -> Self {
        Self {
            source,
            axis,
            twin,
            shadows: [Interval::EMPTY; 2],
            gap: f64::NEG_INFINITY,
            first_step,
        }
    }

    pub fn steps(&self) -> Range<usize> {
        self.first_step..self.first_step + if self.twin.is_some() { 1 } else { 4 }
    }

    pub fn has_gap(&self) -> bool {
        Verdict::from_gap(self.gap) == Verdict::Separated
    }
}

impl Trials {
    /// The index of the trial that a step belongs to, and which of its steps it is.
    pub fn locate(&self, step: usize) -> (usize, Phase) {
        let index = self.list.partition_point(|trial| trial.first_step <= step).saturating_sub(1);
        let phase = match step - self.list[index].first_step {
            0 => Phase::Axis,
            part @ (1 | 2) => Phase::Shadow(part - 1),
            _ => Phase::Compare,
        };
        (index, phase)
    }

    /// Those not skipped as parallel, with their indices.
    pub fn distinct(&self) -> impl Iterator<Item = (usize, &Trial)> {
        self.list.iter().enumerate().filter(|(_, trial)| trial.twin.is_none())
    }
}
