//! The separating axis theorem for two polygons.

use crate::collide::Verdict;
use crate::explain::{
    Explanation, Facts, Mistake, Moment, Outline, Run, SceneContext, SceneKind, Setup, Working,
};
use crate::figure::{Badge, Sketch};
use crate::lesson::Scene;
use crate::scenes::common::axes::{self, Source, Trials};
use crate::taught::Recording;
use crate::taught::sat::{self, POLYGONS_HIT, Step};
use crate::words::Role;

pub static KIND: SceneKind = SceneKind {
    views: &["one-axis", "all-axes"],
    mistakes: &[
        Mistake::in_verdict(sat::one_shapes_normals::ID, 1),
        Mistake::in_verdict(sat::edge_as_axis::ID, 1),
        Mistake::in_verdict(sat::shadow_end_inside::ID, 1),
        Mistake::in_verdict(sat::shadow_max_from_zero::ID, 1),
        Mistake::in_verdict(sat::normal_only_swaps::ID, 1),
    ],
    automatic: true,
    vertices: true,
    ..SceneKind::new("sat", fits, run)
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
    let (is_hit, mut recording) =
        POLYGONS_HIT.record(setup.mistake_id(), |run, trace| run(&a, &b, trace));
    let verdict = sat::verdict(is_hit, &recording.steps);
    let trials =
        Trials::of(&mut recording, &[&a, &b], |edge| Source::edge_of_pair(setup, [&a, &b], edge));
    Box::new(Sat { verdict, recording, trials })
}

impl Run for Sat {
    fn verdict(&self) -> Option<Verdict> {
        Some(self.verdict)
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::grouped(&self.recording, |step| matches!(step, Step::Axis(_)))
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        self.trials.facts(setup, facts);
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        self.trials.explain_with_ending(context, step, self.verdict)
    }

    fn working(&self, context: SceneContext<'_>, step: usize) -> Working {
        self.trials.working(context, step, context.view == "all-axes")
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        self.trials.draw(context, moment, sketch);
    }

    fn draw_given(&self, context: SceneContext<'_>, step: usize, sketch: &mut Sketch) {
        self.trials.draw_given(context, step, sketch);
    }

    fn draw_as_mistake(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        let [a, b] = context.placed().map(|placed| placed.corners());
        let runs = [None, context.mistake_id()]
            .map(|mistake| POLYGONS_HIT.record(mistake, |run, trace| run(&a, &b, trace)).1);
        let source = |edge| Source::edge_of_pair(&context, [&a, &b], edge);
        let drawn = axes::draw_faulty_axis(context, runs.each_ref(), source, sketch);
        if let Some((axis, [first, _])) = drawn
            && context.mistake_id() == Some(sat::shadow_end_inside::ID)
        {
            for end in [first.min, first.max] {
                sketch.dot(axis.in_lane(end, axes::LANES[0])).role(Role::Wrong).size(6.0);
            }
        }
    }

    fn badges(&self, context: SceneContext<'_>) -> Vec<Badge> {
        axes::badges(context, self.verdict)
    }
}
