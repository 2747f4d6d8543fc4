//! A point, or a flying shell, against a disk.

use glam::DVec2;

use crate::collide::Verdict;
use crate::explain::{
    Explanation, Facts, Mistake, Moment, Outline, Row, Run, SceneContext, SceneKind, Setup,
    ValueMark, Working,
};
use crate::figure::{Axis, Lane, Sketch};
use crate::geometry::Interval;
use crate::lesson::{Answer, Scene};
use crate::scenes::common::radial::{
    Radial, axis_name, draw_legs, free_side, legs, offset_formula, pythagoras,
};
use crate::scenes::common::shell::{self, Flight};
use crate::taught::point_disk::{POINT_IN_DISK, Step, StepName, root_forgotten};
use crate::taught::{Recording, Silent};
use crate::words::Role;

pub static KIND: SceneKind = SceneKind {
    views: &["usual", "no-shadows"],
    settings: &[shell::AIM, shell::CLOCK],
    mistakes: &[Mistake::in_verdict(root_forgotten::ID, 1)],
    automatic: true,
    ..SceneKind::new("point-disk", fits, run)
};

fn fits(scene: &Scene, disk: usize, point: usize) -> bool {
    scene.placed(disk).as_circle().is_some() && scene.bodies[point].shape.is_point()
}

struct PointDisk {
    flight: Flight,
    verdict: Verdict,
    recording: Recording<Step>,
    offset: DVec2,
    radial: Radial,
}

fn run(setup: &Setup) -> Box<dyn Run> {
    let circle = setup.placed()[0].as_circle().expect("the test fits");
    let (centre, radius) = (circle.centre, circle.radius);
    let is_in = POINT_IN_DISK.with(None);
    let flight = Flight::aimed(setup, setup.b, |point| is_in(point, centre, radius, &mut Silent));
    let (is_hit, recording) = POINT_IN_DISK
        .record(setup.mistake_id(), |run, trace| run(flight.position, centre, radius, trace));
    let [Step::Offset(offset), Step::Distance(distance), Step::Compared { gap }] =
        recording.steps[..]
    else {
        unreachable!("the test has no branches")
    };
    let verdict = Verdict::of(is_hit, gap);
    let radial = Radial {
        circle,
        role: setup.roles()[0],
        direction: offset.normalize_or(DVec2::X),
        distance,
        gap,
    };
    Box::new(PointDisk { flight, verdict, recording, offset, radial })
}

impl PointDisk {
    fn draw_shadows(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        let (words, Radial { circle, direction, gap, .. }) = (context.words, &self.radial);
        let shapes = [context.placed()[0], self.flight.placed()];
        let axis = Axis::beside(sketch, *direction, &shapes);
        let shadows =
            [circle.shadow(*direction), Interval::at(self.flight.position.dot(*direction))];
        sketch.faded(moment.reached(self.recording.find(StepName::Compared)), |sketch| {
            axis.compare(sketch, shadows, words.gap(*gap), "gap")
        });
        axis.light(sketch);
        axis.draw(sketch, axis_name(words, "point-disk-axis", self.radial.distance));
        for (which, lane) in [Lane::Near, Lane::Far].into_iter().enumerate() {
            axis.shadow(sketch, shapes[which], context.roles()[which], lane, 1.0);
        }
        axis.drop(sketch, circle.centre, self.radial.role, Lane::Near, 1.0);
    }
}

impl Run for PointDisk {
    fn verdict(&self) -> Option<Verdict> {
        Some(self.verdict)
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::of(&self.recording)
    }

    fn facts(&self, _: &Setup, facts: &mut Facts) {
        self.radial.facts(facts);
        facts.add("dx", self.offset.x);
        facts.add("dy", self.offset.y);
        facts
            .add("d-squared", self.offset.length_squared())
            .rounded_against(2.0 * self.offset.abs().element_sum());
        facts.add("d-by-legs", self.offset.abs().element_sum());
        facts.add("d-from-origin", self.flight.position.length());
        facts.add("flown", self.flight.flown());
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let (words, [disk, point]) = (context.words, context.names());
        let (id, formula) = match self.recording.steps[step] {
            Step::Offset(_) => (
                "offset",
                offset_formula(context, [self.radial.circle.centre, self.flight.position]),
            ),
            Step::Distance(_) => ("distance", pythagoras(words, self.offset, self.radial.distance)),
            Step::Compared { .. } => (self.verdict.id(), self.radial.comparison(words)),
        };
        Explanation {
            caption: say!(words, format!("point-disk-{id}"), disk = disk, point = point),
            formula,
        }
    }

    fn working(&self, context: SceneContext<'_>, _: usize) -> Working {
        let words = context.words;
        let mut rows = vec![
            Row::new(words.text("point-disk-row-offset"), legs(words, self.offset))
                .at_step(self.recording.find(StepName::Offset)),
        ];
        rows.extend(self.radial.rows(words, self.recording.find(StepName::Distance)));
        Working::new(words.text("working"), rows)
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        let (words, circle, side) = (context.words, self.radial.circle, free_side(self.offset));
        if context.view != "no-shadows" {
            self.draw_shadows(context, moment, sketch);
        }
        let [offset, distance, compared] =
            [StepName::Offset, StepName::Distance, StepName::Compared]
                .map(|name| self.recording.find(name));
        self.radial.draw_distance(words, moment.reached(distance), side, sketch);
        self.radial.draw_radius(words, moment.reached(compared), -side, sketch);
        self.draw_given(context, moment.step, sketch);
        // Once d is known the legs have done their work.
        let legs = moment.emphasis(offset) * (1.0 - moment.reached(compared));
        sketch
            .faded(legs, |sketch| draw_legs(words, [circle.centre, self.flight.position], sketch));
    }

    fn draw_given(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        self.flight.draw_bodies(context, context.b, sketch);
    }

    fn draw_as_mistake(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        let Radial { circle, .. } = self.radial;
        let limit = ValueMark::Radius { centre: circle.centre, squared: true };
        limit.draw(
            sketch,
            &Answer::Number(circle.radius),
            Role::Wrong,
            say!(context.words, "point-disk-faulty-rim"),
        );
    }

    fn clock_stop(&self) -> Option<f64> {
        self.flight.hit_time
    }
}
