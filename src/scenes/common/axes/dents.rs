//! A concave polygon is let into these tests, and flagged, since dragging a vertex can make one.

use glam::DVec2;

use crate::collide::Verdict;
use crate::explain::{SceneContext, Setup};
use crate::figure::{Badge, LabelStyle, Sketch};
use crate::lesson::Scene;
use crate::words::Role;

pub fn has_edges(scene: &Scene, body: usize) -> bool {
    scene.bodies[body].shape.is_polygonal()
}

pub fn concave_body(setup: &Setup) -> Option<usize> {
    [setup.a, setup.b].into_iter().find(|&body| !setup.scene.bodies[body].shape.is_convex())
}

pub fn draw_dents(context: SceneContext<'_>, sketch: &mut Sketch) {
    for placed in context.placed().into_iter().filter(|placed| !placed.shape.is_convex()) {
        let dents: Vec<DVec2> = placed.dents().into_iter().take(3).collect();
        for &dent in &dents {
            sketch.circle(dent, 11.0 * sketch.point).role(Role::Wrong).size(2.0);
        }
        if let Some(&dent) = dents.first() {
            let outwards = dent - placed.bounds().centre() + DVec2::splat(1e-9);
            let label = sketch.label(dent, outwards, context.words.text("sat-dent"));
            label.role(Role::Wrong).size(12.0).style(LabelStyle::Pill);
        }
    }
}

/// The test's verdict; or, where a dent can fool it, the true one and a warning.
pub fn badges(context: SceneContext<'_>, verdict: Verdict) -> Vec<Badge> {
    let Some(body) = concave_body(&context) else { return vec![context.badge(verdict)] };
    let truth = context.true_verdict();
    let id = if truth == verdict { "sat-concave" } else { "sat-concave-fooled" };
    let note = say!(
        context.words,
        id,
        shape = context.name(body),
        verdict = context.words.verdict(verdict)
    );
    vec![context.badge(truth), context.warning(note)]
}
