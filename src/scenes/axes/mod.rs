//! What every test of separating axes shows: a list of axes, each tried in four steps.

mod dents;
mod figure;
mod formulas;
#[cfg(test)]
mod tests;
mod wording;

use std::ops::Range;

use glam::DVec2;

pub use self::dents::{badges, concave_body, draw_dents, has_edges};
pub use self::figure::{LANES, MOST_CORNERS, draw_ends};
pub use self::formulas::{
    axis_name, comparison, end_tag, explain_shadow, normal_name, shadow_ends,
};
use crate::collide::Verdict;
use crate::collide::sat::Step;
use crate::collide::trace::Recording;
use crate::geometry::Interval;
use crate::scenes::Setup;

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
    /// The normal of an edge. The edge goes by its axis's number.
    Edge { body: usize, ends: [DVec2; 2] },
    /// The line from a polygon's nearest corner to a circle's centre.
    Corner { corner: DVec2, centre: DVec2 },
}

/// The steps of one axis, in order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Axis,
    /// Of the first or the second of the pair.
    Shadow(usize),
    Compare,
}

impl Source {
    /// The edge that starts at one of a body's corners.
    pub fn edge(body: usize, corners: &[DVec2], index: usize) -> Self {
        let ends = [corners[index], corners[(index + 1) % corners.len()]];
        Self::Edge { body, ends }
    }

    /// An edge counted round the first of the pair, and on round the second.
    pub fn edge_of_pair(setup: &Setup, [a, b]: [&[DVec2]; 2], index: usize) -> Self {
        match index.checked_sub(a.len()) {
            None => Self::edge(setup.a, a, index),
            Some(index) => Self::edge(setup.b, b, index),
        }
    }

    /// Where the axis's arrow stands.
    pub fn foot(self) -> DVec2 {
        match self {
            Self::Edge { ends, .. } => ends[0].midpoint(ends[1]),
            Self::Corner { corner, .. } => corner,
        }
    }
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
    /// `source` says where the axis with an index came from.
    pub fn of(recording: &Recording<Step>, source: impl Fn(usize) -> Source) -> Self {
        Self::gather(recording.steps.iter().copied().enumerate(), recording.needed(), source)
    }

    /// From some numbered steps of an algorithm that has other steps too.
    pub fn gather(
        steps: impl Iterator<Item = (usize, Step)>,
        needed: usize,
        source: impl Fn(usize) -> Source,
    ) -> Self {
        let mut list: Vec<Trial> = Vec::new();
        for (index, step) in steps {
            match (step, list.last_mut()) {
                (Step::Axis { edge, axis, twin }, _) => {
                    list.push(Trial::new(source(edge), axis, twin, index))
                }
                (Step::ShadowOfA(shadow), Some(trial)) => trial.shadows[0] = shadow,
                (Step::ShadowOfB(shadow), Some(trial)) => trial.shadows[1] = shadow,
                (Step::Gap(gap), Some(trial)) => trial.gap = gap,
                (_, None) => {}
            }
        }
        Self { list, needed }
    }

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
