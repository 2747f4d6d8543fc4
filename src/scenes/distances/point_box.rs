//! A point, or a flying shell, against the axis-aligned box of a rectangle.

use glam::{DVec2, dvec2};

use crate::collide::Verdict;
use crate::explain::{
    Explanation, Facts, Mistake, Moment, Outline, Run, SceneContext, SceneKind, Setup, ValueMark,
    Working,
};
use crate::figure::{Badge, Sketch};
use crate::geometry::Aabb;
use crate::lesson::{Answer, Scene};
use crate::scenes::common::boxes::{Comparisons, Notation, draw_corner};
use crate::scenes::common::shell::{self, Flight};
use crate::taught::Silent;
use crate::taught::point_box::{POINT_IN_BOX, x_for_y};
use crate::words::{Rich, Role};

pub static KIND: SceneKind = SceneKind {
    settings: &[shell::AIM, shell::CLOCK],
    mistakes: &[Mistake::in_verdict(x_for_y::ID, 1)],
    ..SceneKind::new("point-box", fits, run)
};

fn fits(scene: &Scene, rect: usize, point: usize) -> bool {
    scene.bodies[rect].shape.is_box() && scene.bodies[point].shape.is_point()
}

struct PointBox {
    flight: Flight,
    rect: Aabb,
    comparisons: Comparisons,
}

fn run(setup: &Setup) -> Box<dyn Run> {
    let rect @ Aabb { min, max } = setup.placed()[0].bounds();
    let is_in = POINT_IN_BOX.with(None);
    let flight = Flight::aimed(setup, setup.b, |point| is_in(point, min, max, &mut Silent));
    let run =
        POINT_IN_BOX.record(setup.mistake_id(), |run, trace| run(flight.position, min, max, trace));
    let boxes = [rect, Aabb::around([flight.position])];
    Box::new(PointBox { flight, rect, comparisons: Comparisons::new(boxes, Notation::Point, run) })
}

impl PointBox {
    /// `more` adds to the name of the corner that it is given.
    fn draw_shapes(
        &self,
        context: SceneContext<'_>,
        more: impl Fn(DVec2) -> Rich,
        sketch: &mut Sketch,
    ) {
        self.flight.draw_bodies(context, context.b, sketch);
        self.comparisons.draw_fitted_boxes(context, sketch);
        let letters_are_free = ["A", "B"].iter().all(|letter| context.scene.find(letter).is_none());
        for (is_max, letter, end, corner) in
            [(false, "A = ", "min", self.rect.min), (true, "B = ", "max", self.rect.max)]
        {
            let name = rich![if letters_are_free { letter } else { "" }, end].bold();
            draw_corner(
                sketch,
                self.rect,
                is_max,
                rich![name, more(corner)],
                context.roles()[0],
                end,
            );
        }
    }
}

impl Run for PointBox {
    fn verdict(&self) -> Option<Verdict> {
        Some(self.comparisons.verdict)
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::of(&self.comparisons.recording)
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        self.comparisons.facts(setup, facts);
        let Aabb { min, max } = self.rect;
        let by_whole_size = self.rect.centre() - self.rect.size();
        for (name, place) in [
            ("min", min),
            ("max", max),
            ("min-by-whole-size", by_whole_size),
            ("least-x-greatest-y", dvec2(min.x, max.y)),
        ] {
            facts.add(name, place).role(setup.roles()[0]).seen(ValueMark::Point);
        }
        facts.add("point", self.flight.position).role(setup.roles()[1]);
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        self.comparisons.explain(context, step)
    }

    fn working(&self, context: SceneContext<'_>, step: usize) -> Working {
        self.comparisons.working(context, step)
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        self.draw_shapes(
            context,
            |corner| rich![Rich::line_break(), context.words.vector(corner)],
            sketch,
        );
        let min_label = self.rect.min - DVec2::X * 55.0 * sketch.point;
        self.comparisons.draw(
            context,
            moment,
            Aabb::around([self.flight.start, min_label]),
            sketch,
        );
    }

    fn draw_given(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        self.draw_shapes(context, |_| Rich::default(), sketch);
    }

    fn draw_as_mistake(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        let limit = ValueMark::Level { axis: DVec2::Y };
        limit.draw(
            sketch,
            &Answer::Number(self.rect.max.x),
            Role::Wrong,
            say!(context.words, "point-box-faulty-limit"),
        );
    }

    fn badges(&self, context: SceneContext<'_>) -> Vec<Badge> {
        self.comparisons.badges(context, [context.placed()[0], self.flight.placed()])
    }

    fn clock_stop(&self) -> Option<f64> {
        self.flight.hit_time
    }
}
