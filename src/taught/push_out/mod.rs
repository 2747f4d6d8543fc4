#[rustfmt::skip]
pub(super) mod listing;
#[cfg(test)]
mod tests;

use glam::{DVec2, dvec2};

pub use self::listing::Step;
pub use super::generated::push_out::*;
use super::sat::AxisStep;
use crate::collide::{Contact, Verdict};

algorithm! {
    pub static PUSH_OUT = push_out(a: &[DVec2], b: &[DVec2]) -> Option<DVec2>;
    mistakes: unsigned_push, shared_length, long_axis;
    example:
        [dvec2(0.0, 0.0), dvec2(2.0, 0.0), dvec2(2.0, 2.0), dvec2(0.0, 2.0)],
        [dvec2(1.5, -1.0), dvec2(5.0, 1.0), dvec2(1.5, 3.0)];
    prints: "The shortest move that frees a";
    cases: |random| match random.below(10) {
        0 => super::tests::boxes_with_one_centre(random.below(8)),
        _ => (random.polygon(), random.polygon()),
    };
}

impl AxisStep for Step {
    fn axis(&self) -> Option<DVec2> {
        if let Self::Axis(axis) = *self { Some(axis) } else { None }
    }

    fn is_ending(&self) -> bool {
        matches!(self, Self::Shortest(_))
    }
}

/// Tells a touch from an overlap, by the least depth of a run.
pub fn contact(push: Option<DVec2>, steps: &[Step]) -> Contact {
    let depths = steps.iter().filter_map(|step| match *step {
        Step::Depth { depth, .. } => Some(depth),
        _ => None,
    });
    let verdict = Verdict::of(push.is_some(), -depths.fold(f64::INFINITY, f64::min));
    Contact::new(verdict, push.unwrap_or_default())
}
