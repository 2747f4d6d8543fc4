//! A star's directions: from its centre O to its first vertex A, and to its lower left tip B.

mod arrows;
mod figure;
mod given;
mod stretched;

use glam::DVec2;

use self::arrows::W;
use crate::explain::{Mistake, Run, SceneKind, Setup};
use crate::geometry::edges_of;
use crate::lesson::Scene;
use crate::scenes::common::chain::stands_alone;
use crate::scenes::common::shell;
use crate::taught::direction::w_is_one;
use crate::taught::unit_direction::normal_like_edge;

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
