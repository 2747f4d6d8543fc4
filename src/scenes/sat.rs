//! The separating axis theorem for two polygons.

use super::axes::{self, Source, Trials};
use super::{Explanation, Facts, Mistake, Moment, Outline, Run, Setup, Stage, Test, Working};
use crate::collide::Verdict;
use crate::collide::listing::listing;
use crate::collide::mistakes::sat::{edge_as_axis, one_shapes_normals};
use crate::collide::sat::{self, Step};
use crate::collide::trace::Recording;
use crate::figure::{Badge, Sketch};
use crate::lesson::Scene;

pub static TEST: Test = Test {
    views: &["one-axis", "all-axes"],
    mistakes: &[
        Mistake::in_verdict("one-shapes-normals", 1),
        Mistake::in_verdict("edge-as-axis", 1),
    ],
    automatic: true,
    vertices: true,
    ..Test::new("sat", fits, run)
};

fn fits(scene: &Scene, a: usize, b: usize) -> bool {
    a != b && axes::has_edges(scene, a) && axes::has_edges(scene, b)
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
    let trials = Trials::of(&recording, |edge| Source::edge_of_pair(setup, [&a, &b], edge));
    Box::new(Sat { verdict, recording, trials })
}

impl Run for Sat {
    fn verdict(&self) -> Option<Verdict> {
        Some(self.verdict)
    }

    fn outline(&self, _: &Setup) -> Outline {
        let listing = listing!("sat.rs": test, normals, shadow, twin_of);
        Outline::old_grouped(listing, &self.recording, |step| matches!(step, Step::Axis { .. }))
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        self.trials.facts(setup, facts);
    }

    fn explain(&self, stage: Stage<'_>, step: usize) -> Explanation {
        self.trials.explain_with_ending(stage, step, self.verdict)
    }

    fn working(&self, stage: Stage<'_>, step: usize) -> Working {
        self.trials.working(stage, step, stage.view == "all-axes")
    }

    fn draw(&self, stage: Stage<'_>, moment: Moment, sketch: &mut Sketch) {
        self.trials.draw(stage, moment, sketch);
    }

    fn draw_given(&self, stage: Stage<'_>, step: usize, sketch: &mut Sketch) {
        self.trials.draw_given(stage, step, sketch);
    }

    fn badges(&self, stage: Stage<'_>) -> Vec<Badge> {
        axes::badges(stage, self.verdict)
    }
}
