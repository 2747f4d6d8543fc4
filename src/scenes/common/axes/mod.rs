//! What every test of separating axes shows: a list of axes, each tried in four steps.

mod dents;
mod faults;
mod figure;
mod formulas;
#[cfg(test)]
mod tests;
mod wording;

use std::ops::Range;

use glam::DVec2;

pub use self::dents::{badges, concave_body, draw_dents, has_edges};
pub use self::faults::draw_faulty_axis;
pub use self::figure::{LANES, MOST_CORNERS, draw_ends};
pub use self::formulas::{
    axis_name, comparison, end_tag, explain_shadow, normal_name, shadow_ends,
};
use crate::collide::Verdict;
use crate::explain::Setup;
use crate::geometry::Interval;
use crate::taught::Recording;
use crate::taught::sat::{self, Step};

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
    /// The steps at which the shadows fall.
    shadow_steps: [usize; 2],
    last_step: usize,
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
    fn new(source: Source, axis: DVec2, twin: Option<usize>, first_step: usize) -> Self {
        Self {
            source,
            axis,
            twin,
            shadows: [Interval::EMPTY; 2],
            gap: f64::NEG_INFINITY,
            first_step,
            shadow_steps: [first_step; 2],
            last_step: first_step,
        }
    }

    pub fn steps(&self) -> Range<usize> {
        self.first_step..self.last_step + 1
    }

    pub fn has_gap(&self) -> bool {
        Verdict::from_gap(self.gap) == Verdict::Separated
    }
}

impl Trials {
    /// Drops from the recording what a twin axis repeats. `source` says where the axis with an
    /// index came from.
    pub fn of(
        recording: &mut Recording<Step>,
        polygons: &[&[DVec2]],
        source: impl Fn(usize) -> Source,
    ) -> Self {
        let twins = sat::skip_twins(recording, polygons);
        let steps = recording.steps.iter().copied().enumerate();
        Self::gather(steps, &twins, recording.needed(), source)
    }

    /// From some numbered steps of an algorithm that has other steps too.
    pub fn gather(
        steps: impl Iterator<Item = (usize, Step)>,
        twins: &[Option<usize>],
        needed: usize,
        source: impl Fn(usize) -> Source,
    ) -> Self {
        let mut list: Vec<Trial> = Vec::new();
        for (number, step) in steps {
            match (step, list.len(), list.last_mut()) {
                (Step::Axis(axis), index, _) => {
                    list.push(Trial::new(source(index), axis, twins[index], number))
                }
                (Step::ShadowOfA(shadow), _, Some(trial)) => {
                    (trial.shadows[0], trial.shadow_steps[0]) = (shadow, number)
                }
                (Step::ShadowOfB(shadow), _, Some(trial)) => {
                    (trial.shadows[1], trial.shadow_steps[1]) = (shadow, number)
                }
                (Step::Compared, _, Some(trial)) => {
                    (trial.gap, trial.last_step) =
                        (trial.shadows[0].gap_to(trial.shadows[1]), number)
                }
                (_, _, None) => {}
            }
        }
        Self { list, needed }
    }

    /// The index of the trial that a step belongs to, and which of its steps it is.
    pub fn locate(&self, step: usize) -> (usize, Phase) {
        let index = self.list.partition_point(|trial| trial.first_step <= step).saturating_sub(1);
        let trial = &self.list[index];
        let shadow = trial.shadow_steps.iter().position(|&falls| falls == step);
        let later = shadow.map_or(Phase::Compare, Phase::Shadow);
        (index, if step == trial.first_step { Phase::Axis } else { later })
    }

    /// Those not skipped as parallel, with their indices.
    pub fn distinct(&self) -> impl Iterator<Item = (usize, &Trial)> {
        self.list.iter().enumerate().filter(|(_, trial)| trial.twin.is_none())
    }
}
