//! A star's directions: from its centre O to its first vertex A, and to its lower left tip B.

mod arrows;
mod figure;
mod stretched;

use glam::{DAffine2, DMat3, DVec2};

use crate::explain::{Control, Facts, Mistake, Run, SceneKind, Setting, Setup, ValueMark};
use crate::geometry::{Placed, edges_of};
use crate::lesson::Scene;
use crate::scenes::common::chain::{pose_facts, stands_alone};
use crate::scenes::common::shell;
use crate::taught::direction::w_is_one;
use crate::taught::unit_direction::normal_like_edge;
use crate::words::Role;

const W: Setting = Setting { id: "w", default: 0.0, control: Control::Choice(&["zero", "one"]) };

pub static KIND: SceneKind = SceneKind {
    views: &["by-ends", "directly", "under-scale"],
    settings: &[W, shell::CLOCK],
    heeds: |setup, setting| setting.id != W.id || setup.view == "directly",
    mistakes: &[
        Mistake { id: w_is_one::ID, fact: "red", probe: None },
        Mistake { id: normal_like_edge::ID, fact: "normal", probe: None },
    ],
    ..SceneKind::new("direction", fits, run)
};

/// Any polygon will do whose centre can see all of its edges.
fn fits(scene: &Scene, a: usize, _: usize) -> bool {
    let Some(polygon) = scene.bodies[a].shape.as_polygon() else { return false };
    let is_seen = |[from, to]: [DVec2; 2]| {
        from.perp_dot(to) * if polygon.is_counter_clockwise() { 1.0 } else { -1.0 } > 0.0
    };
    stands_alone(scene, a) && edges_of(polygon.vertices()).all(is_seen)
}

fn run(setup: &Setup) -> Box<dyn Run> {
    match setup.view {
        "by-ends" | "directly" => Box::new(arrows::Arrows::new(setup)),
        _ => Box::new(stretched::Stretched::new(setup)),
    }
}

/// What is known about each of the two arrows.
struct Tip {
    name: &'static str,
    role: Role,
    /// The tags, and the facts, of the tip and of the arrow in the world.
    tag: &'static str,
    arrow: &'static str,
}

const TIPS: [Tip; 2] = [
    Tip { name: "A", role: Role::Red, tag: "a", arrow: "red" },
    Tip { name: "B", role: Role::Blue, tag: "b", arrow: "blue" },
];

/// A centre `o`, and the tips `a` and `b` that the red and the blue arrow point to.
#[derive(Clone, Copy)]
struct Star {
    o: DVec2,
    a: DVec2,
    b: DVec2,
}

/// What every view starts from.
#[derive(Clone, Copy)]
struct Given {
    m: DMat3,
    star: Star,
}

impl Given {
    fn of(setup: &Setup) -> Self {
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

    fn tips(self) -> [DVec2; 2] {
        [self.star.a, self.star.b]
    }

    fn centre(self) -> DVec2 {
        self.m.transform_point2(self.star.o)
    }

    fn facts(self, setup: &Setup, facts: &mut Facts) {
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
fn at_home(setup: &Setup) -> Placed<'_> {
    Placed { transform: DAffine2::IDENTITY, ..setup.placed()[0] }
}
