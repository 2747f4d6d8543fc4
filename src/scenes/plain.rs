//! Any shapes at all, with their verdict and their shadows on x and y. It has no steps.

use glam::DVec2;

use crate::collide::{self, Verdict};
use crate::explain::{
    Explanation, Facts, Moment, Outline, Row, Run, SceneContext, SceneKind, Setup, Working,
};
use crate::figure::{Axis, Lane, Sketch};

pub static KIND: SceneKind = SceneKind {
    automatic: true,
    vertices: true,
    ellipses: true,
    ..SceneKind::new("plain", |_, _, _| true, run)
};

struct Plain {
    /// `None` unless there are two bodies to compare.
    verdict: Option<Verdict>,
}

fn run(setup: &Setup) -> Box<dyn Run> {
    let is_pair = setup.a != setup.b && setup.a.max(setup.b) < setup.scene.bodies.len();
    Box::new(Plain { verdict: is_pair.then(|| setup.true_verdict()) })
}

fn distance(setup: &Setup) -> f64 {
    let [a, b] = setup.placed();
    collide::distance(a.shape, a.transform, b.shape, b.transform)
}

impl Run for Plain {
    fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::default()
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        if self.verdict.is_some() {
            facts.add("distance", distance(setup));
        }
    }

    fn explain(&self, context: SceneContext<'_>, _: usize) -> Explanation {
        let id = if self.verdict.is_some() { "plain-pair" } else { "plain-alone" };
        Explanation { caption: say!(context.words, id), ..Explanation::default() }
    }

    fn working(&self, context: SceneContext<'_>, _: usize) -> Working {
        let words = context.words;
        let row = self
            .verdict
            .map(|_| Row::new(words.text("plain-distance"), words.gap_size(distance(&context))));
        Working::new(words.text("working"), row.into_iter().collect())
    }

    fn draw(&self, context: SceneContext<'_>, _: Moment, sketch: &mut Sketch) {
        context.draw_bodies(sketch);
        if context.scene.bodies.is_empty() {
            return;
        }
        let shown = if self.verdict.is_some() { 2 } else { 1 };
        for (direction, name) in [(DVec2::X, "x"), (DVec2::Y, "y")] {
            let axis = Axis::beside(sketch, direction, &context.placed());
            axis.draw_strip(sketch, context.words, name);
            for (which, lane) in [Lane::Near, Lane::Far].into_iter().enumerate().take(shown) {
                axis.shadow(sketch, context.placed()[which], context.roles()[which], lane, 1.0);
            }
        }
    }
}
