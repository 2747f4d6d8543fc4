//! Parallel edges give the same axis. The listings test it again; the lessons skip it.

use glam::DVec2;

use super::listing::normals;
use crate::geometry::{Aabb, TOLERANCE};
use crate::taught::{Named, Recording};

/// A step of an algorithm that tries one axis after another.
pub trait AxisStep: Named {
    /// The axis, for the step that takes one up.
    fn axis(&self) -> Option<DVec2>;

    /// Whether it comes after the last axis.
    fn is_ending(&self) -> bool {
        false
    }
}

/// For each axis, the first earlier one that is parallel, or so nearly that these polygons cast
/// the same shadows on both.
pub fn twins(axes: &[DVec2], polygons: &[&[DVec2]]) -> Vec<Option<usize>> {
    let span = |polygon: &&[DVec2]| Aabb::around(polygon.iter().copied()).size().length();
    let slack = TOLERANCE / 10.0 / polygons.iter().map(span).fold(1.0, f64::max);
    let twin_of = |index: usize| {
        axes[..index].iter().position(|earlier| earlier.perp_dot(axes[index]).abs() < slack)
    };
    (0..axes.len()).map(twin_of).collect()
}

/// Leaves a twin just the step that takes it up, and returns the [`twins`].
pub fn skip_twins<Step: AxisStep>(
    recording: &mut Recording<Step>,
    polygons: &[&[DVec2]],
) -> Vec<Option<usize>> {
    let axes: Vec<DVec2> = recording.steps.iter().filter_map(Step::axis).collect();
    let twins = twins(&axes, polygons);
    let (mut ahead, mut is_twin) = (twins.iter(), false);
    recording.retain(|step| {
        if step.axis().is_some() {
            is_twin = ahead.next().is_some_and(Option::is_some);
        }
        !is_twin || step.axis().is_some() || step.is_ending()
    });
    twins
}

/// The normals that are no twins, each with its edge's index: round `a`, and on round `b`.
pub fn distinct_axes(a: &[DVec2], b: &[DVec2]) -> Vec<(usize, DVec2)> {
    let axes = [normals(a), normals(b)].concat();
    let twins = twins(&axes, &[a, b]);
    axes.into_iter().enumerate().filter(|&(edge, _)| twins[edge].is_none()).collect()
}
