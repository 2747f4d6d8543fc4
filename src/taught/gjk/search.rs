//! What GJK knows after some of its steps.

use glam::DVec2;

use super::listing::{Convex, Corner, Step, closest_simplex};
use super::simplex::Simplex;
use crate::geometry::Interval;
use crate::taught::Recording;

#[derive(Clone, Copy)]
pub struct Search {
    pub simplex: Simplex,
    /// The latest direction, and its support point.
    pub way: DVec2,
    pub support: Corner,
    pub nearest: Corner,
    pub distance: Interval,
}

impl Search {
    pub fn finished(a: impl Convex, b: impl Convex) -> Self {
        let mut recording = Recording::new(&super::POLYGON_DISTANCE.code);
        closest_simplex(a, b, &mut recording);
        Self::after(&recording.steps)
    }

    pub fn after(steps: &[Step]) -> Self {
        let Step::Start { way, corner } = steps[0] else { unreachable!("GJK starts at a corner") };
        let distance = Interval { min: 0.0, max: f64::INFINITY };
        let mut now =
            Self { simplex: Simplex::of(corner), way, support: corner, nearest: corner, distance };
        for step in steps {
            match *step {
                Step::Start { .. } => {}
                Step::Nearest(most) => {
                    (now.nearest, now.distance.max) = (now.simplex.nearest(), most)
                }
                Step::Support { way, corner } => (now.way, now.support) = (way, corner),
                Step::Gap(gap) => now.distance.min = now.distance.min.max(gap),
                Step::Grown => now.simplex = now.simplex.with(now.support),
                Step::Kept(points) => now.simplex = now.simplex.keeping(points),
            }
        }
        now
    }
}
