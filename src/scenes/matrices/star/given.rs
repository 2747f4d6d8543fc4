//! The star and its matrix, which every view starts from.

use glam::{DAffine2, DMat3, DVec2};

use crate::explain::{Facts, Setup, ValueMark};
use crate::geometry::Placed;
use crate::scenes::common::chain::pose_facts;
use crate::words::Role;

/// What is known about each of the two arrows.
pub struct Tip {
    pub name: &'static str,
    pub role: Role,
    /// The tags, and the facts, of the tip and of the arrow in the world.
    pub tag: &'static str,
    pub arrow: &'static str,
}

pub const TIPS: [Tip; 2] = [
    Tip { name: "A", role: Role::Red, tag: "a", arrow: "red" },
    Tip { name: "B", role: Role::Blue, tag: "b", arrow: "blue" },
];

/// A centre `o`, and the tips `a` and `b` that the red and the blue arrow point to.
#[derive(Clone, Copy)]
pub struct Star {
    pub o: DVec2,
    pub a: DVec2,
    pub b: DVec2,
}

/// What every view starts from.
#[derive(Clone, Copy)]
pub struct Given {
    pub m: DMat3,
    pub star: Star,
}

impl Given {
    pub fn of(setup: &Setup) -> Self {
        let vertices = at_home(setup).vertices();
        let lower_left =
            vertices[1..].iter().min_by(|p, q| p.element_sum().total_cmp(&q.element_sum()));
        let star = Star {
            o: DVec2::ZERO,
            a: vertices[0],
            b: *lower_left.expect("a polygon has three vertices"),
        };
        Self { m: setup.scene.transform(setup.a).into(), star }
    }

    pub fn tips(self) -> [DVec2; 2] {
        [self.star.a, self.star.b]
    }

    pub fn centre(self) -> DVec2 {
        self.m.transform_point2(self.star.o)
    }

    pub fn facts(self, setup: &Setup, facts: &mut Facts) {
        pose_facts(setup, facts);
        facts.add("o", self.centre()).seen(ValueMark::Point);
        for (tip, local) in TIPS.iter().zip(self.tips()) {
            facts.add(format!("{}-local", tip.tag), local).role(tip.role);
            let world = facts.add(tip.tag, self.m.transform_point2(local));
            world
                .role(tip.role)
                .seen(ValueMark::Point)
                .rounded_against(local.abs().element_sum() + 1.0);
        }
    }
}

/// The star in its own coordinates.
pub fn at_home(setup: &Setup) -> Placed<'_> {
    Placed { transform: DAffine2::IDENTITY, ..setup.placed()[0] }
}
