//! A circle against a box, upright or turned: clamp the centre, and measure.

mod faults;
mod figure;
mod regions;
#[cfg(test)]
mod tests;
mod wording;

use glam::{DAffine2, DVec2, dvec2};

use self::regions::Region;
use crate::collide::Verdict;
use crate::explain::{
    Explanation, Facts, Mistake, Moment, Outline, Run, SceneContext, SceneKind, Setup, ValueMark,
    Working,
};
use crate::figure::Sketch;
use crate::geometry::{Aabb, Circle, rotation};
use crate::lesson::Scene;
use crate::scenes::common::radial::Radial;
use crate::taught::Recording;
use crate::taught::circle_rect::{
    CIRCLE_HITS_BOX, CIRCLE_HITS_TURNED_BOX, Step, StepName, circle_as_box, radius_forgotten,
    starts_at_origin, to_the_corners, to_the_outline,
};

pub static KIND: SceneKind = SceneKind {
    mistakes: &[
        Mistake::in_verdict(starts_at_origin::ID, 1),
        Mistake::in_verdict(circle_as_box::ID, 1),
        Mistake::in_verdict(radius_forgotten::ID, 1),
        Mistake::in_verdict(to_the_corners::ID, 1),
        Mistake::in_verdict(to_the_outline::ID, 1),
    ],
    automatic: true,
    ..SceneKind::new("circle-rect", fits, run)
};

/// A stretched parent can shear a rectangle, which is then no box.
fn fits(scene: &Scene, rect: usize, circle: usize) -> bool {
    let sides = scene.transform(rect).matrix2;
    let is_square = sides.x_axis.dot(sides.y_axis).abs() <= 1e-14 * sides.determinant().abs();
    scene.bodies[rect].shape.is_box() && is_square && scene.placed(circle).as_circle().is_some()
}

/// Places are those of the upright box, as the algorithm sees them, unless they say otherwise.
struct CircleRect {
    rect: Aabb,
    degrees: f64,
    centre: DVec2,
    /// The nearest point at the start, with x clamped, and with y clamped too.
    path: [DVec2; 3],
    verdict: Verdict,
    recording: Recording<Step>,
    /// In the world.
    radial: Radial,
}

/// The box stood upright about its middle, and the angle that it is turned by.
fn upright(setup: &Setup) -> (Aabb, f64) {
    let placed = setup.placed()[0];
    let size = placed.shape.box_size().expect("the test fits");
    let [x, y] = [placed.transform.x_axis, placed.transform.y_axis];
    // A mirrored box is the same box, not one turned half round.
    let facing = x * setup.scene.bodies[setup.a].pose.scale.x.signum();
    (
        Aabb::centred(placed.origin(), size * dvec2(x.length(), y.length())),
        facing.to_angle().to_degrees(),
    )
}

fn turn_about(pivot: DVec2, degrees: f64) -> DAffine2 {
    DAffine2::from_translation(pivot) * rotation(degrees) * DAffine2::from_translation(-pivot)
}

fn run(setup: &Setup) -> Box<dyn Run> {
    let ((rect, degrees), circle) =
        (upright(setup), setup.placed()[1].as_circle().expect("the test fits"));
    let (Circle { centre, radius }, Aabb { min, max }) = (circle, rect);
    let (is_hit, mut recording) = if degrees == 0.0 {
        CIRCLE_HITS_BOX
            .record(setup.mistake_id(), |run, trace| run(centre, radius, min, max, trace))
    } else {
        CIRCLE_HITS_TURNED_BOX
            .record(setup.mistake_id(), |run, trace| run(centre, radius, min, max, degrees, trace))
    };
    let (mut centre, mut path, mut distance, mut gap) = (centre, [DVec2::ZERO; 3], 0.0, 0.0);
    for step in &recording.steps {
        match *step {
            Step::TurnedBack(place) => centre = place,
            Step::Start(place) => path[0] = place,
            Step::ClampedX(place) => path[1] = place,
            Step::ClampedY(place) => path[2] = place,
            Step::Distance(length) => distance = length,
            Step::Compared { gap: length } => gap = length,
        }
    }
    // Turning back stands in for the start, so that turning the box keeps every step's number.
    recording.retain(|step| degrees == 0.0 || !matches!(step, Step::Start(_)));
    let verdict = Verdict::of(is_hit, gap);
    let way = (path[2] - centre).try_normalize().unwrap_or_else(|| way_out(rect, centre));
    let direction = rotation(degrees).transform_vector2(way);
    let radial = Radial { circle, role: setup.roles()[1], direction, distance, gap };
    Box::new(CircleRect { rect, degrees, centre, path, verdict, recording, radial })
}

/// From a point in a box towards its nearest edge.
fn way_out(rect: Aabb, point: DVec2) -> DVec2 {
    let arm = point - rect.centre();
    let depth = rect.size() / 2.0 - arm.abs();
    (if depth.x <= depth.y { DVec2::X } else { DVec2::Y }) * arm.signum()
}

impl CircleRect {
    fn is_turned(&self) -> bool {
        self.degrees != 0.0
    }

    /// Where the nearest point starts, be the box turned back first or not.
    fn start_step(&self) -> usize {
        self.recording.find(if self.is_turned() { StepName::TurnedBack } else { StepName::Start })
    }

    /// On x and on y.
    fn clamp_steps(&self) -> [usize; 2] {
        [StepName::ClampedX, StepName::ClampedY].map(|name| self.recording.find(name))
    }

    fn nearest_corner(&self) -> DVec2 {
        self.rect.centre() + (self.rect.size() / 2.0).copysign(self.centre - self.rect.centre())
    }

    fn in_world(&self, place: DVec2) -> DVec2 {
        turn_about(self.rect.centre(), self.degrees).transform_point2(place)
    }

    fn nearest(&self) -> DVec2 {
        self.path[2]
    }

    fn region(&self) -> Region {
        Region::of(self.centre, self.nearest())
    }
}

impl Run for CircleRect {
    fn verdict(&self) -> Option<Verdict> {
        Some(self.verdict)
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::of(&self.recording)
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        self.radial.facts(facts);
        let (middle, half) = (self.rect.centre(), self.rect.size() / 2.0);
        let (arm, offset) = (self.centre - middle, self.centre - self.nearest());
        let mut add_place = |name: &str, place: DVec2| {
            facts.add(name, self.in_world(place)).seen(ValueMark::Point);
        };
        add_place("nearest", self.nearest());
        add_place("between-centres", middle + arm / (arm.abs() / half).max_element().max(1.0));
        // Only as a wrong answer, so that fresh problems can have a corner as the right one.
        if self.region().clamps() < 2 {
            add_place("nearest-corner", self.nearest_corner());
        }
        facts.add("min", self.rect.min).role(setup.roles()[0]);
        facts.add("max", self.rect.max).role(setup.roles()[0]);
        facts.add("dx", offset.x);
        facts.add("dy", offset.y);
        facts.add("gap-to-middle", arm.length() - self.radial.circle.radius);
        facts.add("region", self.region().as_value(setup));
        facts.add("feature", self.region().feature());
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        self.explain_step(context, step)
    }

    fn working(&self, context: SceneContext<'_>, _: usize) -> Working {
        self.table(context)
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        self.draw_steps(context, moment, sketch);
    }

    fn draw_given(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        self.draw_map(context, 0.0, sketch);
    }

    fn draw_as_mistake(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        match context.mistake_id() {
            Some(starts_at_origin::ID) => self.draw_stray_point(context, self.nearest(), sketch),
            Some(circle_as_box::ID) => self.draw_square(context, sketch),
            Some(radius_forgotten::ID) => self.draw_bare_centre(context, sketch),
            Some(to_the_corners::ID) => {
                self.draw_stray_point(context, self.nearest_corner(), sketch)
            }
            Some(to_the_outline::ID) => self.draw_stray_point(context, self.on_outline(), sketch),
            _ => {}
        }
    }
}
