//! The separating axis theorem for two polygons.

use glam::DVec2;

use super::axes::{Phase, Source, Trial, Trials};
use super::{Explanation, Facts, Mistake, Moment, Outline, Run, Setup, Stage, Test, Working};
use crate::collide::Verdict;
use crate::collide::listing::listing;
use crate::collide::mistakes::sat::{edge_as_axis, one_shapes_normals};
use crate::collide::sat::{self, Step};
use crate::collide::trace::Recording;
use crate::figure::{Badge, LabelStyle, Sketch};
use crate::geometry::Shape;
use crate::lesson::Scene;
use crate::words::Role;

pub static TEST: Test = Test {
    views: &["one-axis", "all-axes"],
    mistakes: &[
        Mistake::in_verdict("one-shapes-normals", one_shapes_normals::EDITS, 1),
        Mistake::in_verdict("edge-as-axis", edge_as_axis::EDITS, 1),
    ],
    automatic: true,
    vertices: true,
    ..Test::new("sat", fits, run)
};

/// A concave polygon is let in, and flagged, since dragging a vertex can make one.
fn fits(scene: &Scene, a: usize, b: usize) -> bool {
    a != b
        && [a, b]
            .iter()
            .all(|&body| matches!(scene.bodies[body].shape, Shape::Rect { .. } | Shape::Polygon(_)))
}

struct Sat {
    verdict: Verdict,
    recording: Recording<Step>,
    trials: Trials,
}

fn run(setup: &Setup) -> Box<dyn Run> {
    let [a, b] = setup.placed().map(|placed| placed.corners());
    let (verdict, recording) = Recording::of(|trace| match setup.mistake_id() {
        None => sat::test(&a, &b, trace),
        Some("edge-as-axis") => edge_as_axis::test(&a, &b, trace),
        Some(_) => one_shapes_normals::test(&a, &b, trace),
    });
    let source = |edge: usize| {
        let (body, corners, index) =
            if edge < a.len() { (setup.a, &a, edge) } else { (setup.b, &b, edge - a.len()) };
        Source::Edge {
            body,
            number: index + 1,
            ends: [corners[index], corners[(index + 1) % corners.len()]],
        }
    };
    let mut list: Vec<Trial> = Vec::with_capacity(a.len() + b.len());
    for (index, step) in recording.steps.iter().enumerate() {
        match (*step, list.last_mut()) {
            (Step::Axis { edge, axis, twin }, _) => {
                list.push(Trial::new(source(edge), axis, twin, index))
            }
            (Step::ShadowOfA(shadow), Some(trial)) => trial.shadows[0] = shadow,
            (Step::ShadowOfB(shadow), Some(trial)) => trial.shadows[1] = shadow,
            (Step::Gap(gap), Some(trial)) => trial.gap = gap,
            (_, None) => {}
        }
    }
    Box::new(Sat { verdict, trials: Trials { list, needed: recording.needed() }, recording })
}

fn concave_body(setup: &Setup) -> Option<usize> {
    [setup.a, setup.b].into_iter().find(|&body| !setup.scene.bodies[body].shape.is_convex())
}

fn draw_dents(stage: Stage<'_>, sketch: &mut Sketch) {
    for placed in stage.placed().into_iter().filter(|placed| !placed.shape.is_convex()) {
        let Shape::Polygon(polygon) = placed.shape else { continue };
        let dents =
            placed.vertices().into_iter().enumerate().filter(|(index, _)| polygon.is_dent(*index));
        for (_, dent) in dents.take(3) {
            sketch.circle(dent, 11.0 * sketch.point).role(Role::Wrong).size(2.0);
            let label = sketch.label(
                dent,
                dent - placed.bounds().centre() + DVec2::splat(1e-9),
                stage.words.text("sat-dent"),
            );
            label.role(Role::Wrong).size(12.0).style(LabelStyle::Pill);
        }
    }
}

impl Run for Sat {
    fn verdict(&self) -> Option<Verdict> {
        Some(self.verdict)
    }

    fn outline(&self, _: &Setup) -> Outline {
        let listing = listing!("sat.rs": test, normals, shadow, earlier_parallel);
        Outline::grouped(listing, &self.recording, |step| matches!(step, Step::Axis { .. }))
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        self.trials.facts(setup, facts);
    }

    fn explain(&self, stage: Stage<'_>, step: usize) -> Explanation {
        let mut explanation = self.trials.explain(stage, step);
        if step + 1 == self.recording.steps.len() && self.verdict.is_collision() {
            let ending = if concave_body(&stage).is_some() { "concave" } else { self.verdict.id() };
            explanation.caption = say!(stage.words, format!("sat-end-{ending}"));
        }
        explanation
    }

    fn working(&self, stage: Stage<'_>, step: usize) -> Working {
        self.trials.working(stage, step, stage.view == "all-axes")
    }

    fn draw(&self, stage: Stage<'_>, moment: Moment, sketch: &mut Sketch) {
        stage.draw_bodies(sketch);
        self.trials.draw_numbers(sketch);
        if stage.view == "all-axes" {
            self.trials.draw_all(stage, moment, sketch);
        } else {
            self.trials.draw_one(stage, moment, sketch);
        }
        draw_dents(stage, sketch);
    }

    fn draw_given(&self, stage: Stage<'_>, step: usize, sketch: &mut Sketch) {
        stage.draw_bodies(sketch);
        self.trials.draw_numbers(sketch);
        // At a comparison, the choice of axis would hint at where the test stops.
        let (index, phase) = self.trials.locate(step);
        if phase != Phase::Compare {
            self.trials.draw_source(index, sketch);
        }
    }

    fn badges(&self, stage: Stage<'_>) -> Vec<Badge> {
        let Some(body) = concave_body(&stage) else { return vec![stage.badge(self.verdict)] };
        let truth = stage.true_verdict();
        let id = if truth == self.verdict { "sat-concave" } else { "sat-concave-fooled" };
        let note = say!(
            stage.words,
            id,
            shape = stage.name(body),
            verdict = stage.words.verdict(self.verdict)
        );
        vec![stage.badge(truth), stage.warning(note)]
    }
}
