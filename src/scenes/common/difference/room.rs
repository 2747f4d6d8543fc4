//! How much of the world the two panes hold. A camera stands still during a drag, so it must
//! leave room for the drag beforehand.

use glam::{DVec2, dvec2};

use crate::geometry::{Aabb, Placed};

/// How far B can be pulled clear, as a share of the width of A − B.
const CLEARANCE: f64 = 0.2;

/// The moves of B that stay in view.
#[derive(Clone, Copy)]
pub enum Room {
    /// Onto the middle of A.
    ToEnter,
    /// Also sideways, until it is clear of A.
    ToEnterAndLeave,
}

impl Room {
    /// For the shapes, and for A − B. They have one size, so that equal vectors look equal.
    pub(super) fn frames(self, shapes: [Placed<'_>; 2]) -> [Aabb; 2] {
        let [a, b] = shapes.map(Placed::bounds);
        let mut swept = b.union(Aabb::centred(a.centre(), b.size()));
        if let Self::ToEnterAndLeave = self {
            let apart = (a.size().x + b.size().x) * (0.5 + CLEARANCE);
            let x = a.centre().x + apart.copysign(b.centre().x - a.centre().x);
            swept = swept.union(Aabb::centred(dvec2(x, b.centre().y), b.size()));
        }
        let difference = Aabb::around([a.min - swept.max, a.max - swept.min, DVec2::ZERO]);
        [a.union(swept), difference].map(|held| Aabb::centred(held.centre(), difference.size()))
    }
}
