//! A point or a polygon, projected on an axis that the student turns.

mod figure;
mod ruler;
mod wording;

use glam::DVec2;

use crate::collide::Verdict;
use crate::explain::{
    Control, Explanation, Facts, Mistake, Moment, Outline, Run, SceneContext, SceneKind, Setting,
    Setup, Value, ValueMark, Working,
};
use crate::figure::Sketch;
use crate::geometry::{Interval, unit_vector};
use crate::lesson::Scene;
use crate::taught::Recording;
use crate::taught::projection::{POSITION_ON_AXIS, SHADOW_ON_AXIS, Step, max_starts_at_zero};
use crate::words::{Rich, Role, Words};

pub static KIND: SceneKind = SceneKind {
    settings: &[
        Setting { id: ANGLE, default: 20.0, control: Control::Angle },
        Setting {
            id: LENGTH,
            default: 1.0,
            control: Control::Slider { min: 0.25, max: 3.0, step: 0.05 },
        },
    ],
    mistakes: &[Mistake { id: max_starts_at_zero::ID, fact: "max", probe: Some(0) }],
    vertices: true,
    ..SceneKind::new("projection", fits, run)
};

const ANGLE: &str = "axis-angle";
const LENGTH: &str = "axis-length";
/// The colours of what x adds to a dot product, and of what y adds.
const PARTS: [Role; 2] = [Role::Shape(1), Role::Shape(2)];
/// A question can name this many corners.
const MOST_NAMED: usize = 12;

/// Only the first of the pair is projected.
fn fits(scene: &Scene, a: usize, _: usize) -> bool {
    !scene.bodies[a].shape.is_curved()
}

struct Projection {
    /// A point is its own one corner.
    corners: Vec<DVec2>,
    n: DVec2,
    /// Of n.
    length: f64,
    /// In dot products, which are distances only if n is a unit vector.
    shadow: Interval,
    recording: Recording<Step>,
}

fn run(setup: &Setup) -> Box<dyn Run> {
    let (corners, length) = (setup.placed()[0].vertices(), setup.setting(LENGTH));
    let (n, mistake) = (length * unit_vector(setup.setting(ANGLE)), setup.mistake_id());
    let (shadow, recording) = if let [point] = corners[..] {
        let (along, recording) =
            POSITION_ON_AXIS.record(mistake, |run, trace| run(point, n, trace));
        (Interval::at(along), recording)
    } else {
        let ((min, max), recording) =
            SHADOW_ON_AXIS.record(mistake, |run, trace| run(&corners, n, trace));
        (Interval { min, max }, recording)
    };
    Box::new(Projection { corners, n, length, shadow, recording })
}

/// "v₂" for the corner with index 1.
fn corner_name(index: usize) -> Rich {
    Rich::from(format!("v{}", Words::subscript(index + 1))).tag(("corner", index))
}

impl Projection {
    fn is_point(&self) -> bool {
        self.corners.len() == 1
    }

    fn direction(&self) -> DVec2 {
        self.n / self.length
    }

    /// Whether the length of n reads as 1.
    fn is_unit(&self) -> bool {
        (self.length - 1.0).abs() < 1e-9
    }

    /// Each corner's index, its dot product, and the step that found that.
    fn landings(&self) -> impl Iterator<Item = (usize, f64, usize)> {
        let found =
            self.recording.steps.iter().enumerate().filter_map(|(step, noted)| match *noted {
                Step::Position(along) | Step::Corner(along) => Some((along, step)),
                _ => None,
            });
        found.enumerate().map(|(corner, (along, step))| (corner, along, step))
    }

    /// The index of the corner that a step is about.
    fn corner_of(&self, step: usize) -> usize {
        self.landings().skip(1).take_while(|landing| landing.2 <= step).count()
    }

    /// The first corner that lands at a position, as one of all the corners.
    fn corner_at(&self, position: f64) -> Value {
        let corner =
            self.landings().find(|landing| landing.1 == position).map_or(0, |landing| landing.0);
        let option = |index: usize| {
            ((index + 1).to_string(), message!("projection-corner", corner = corner_name(index)))
        };
        Value::Choice {
            chosen: (corner + 1).to_string(),
            options: (0..self.corners.len().min(MOST_NAMED)).map(option).collect(),
        }
    }
}

impl Run for Projection {
    fn verdict(&self) -> Option<Verdict> {
        None
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::grouped(&self.recording, |step| !matches!(step, Step::Widened(_)))
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        let (role, level, v) =
            (setup.roles()[0], ValueMark::Level { axis: self.direction() }, self.corners[0]);
        let size = self.corners.iter().map(|corner| corner.abs().element_sum()).fold(0.0, f64::max);
        let Interval { min, max } = self.shadow;
        facts.add("n", self.n).seen(ValueMark::Arrow { from: DVec2::ZERO });
        facts.add("width", (max - min) / self.length).role(role);
        for (name, position) in [
            ("min", min),
            ("max", max),
            ("true-min", min / self.length),
            ("true-max", max / self.length),
        ] {
            facts.add(name, position).role(role).seen(level).rounded_against(size);
        }
        if self.is_point() {
            facts.add("along", min).role(role).seen(level).rounded_against(size);
            facts.add("true-along", min / self.length).role(role).seen(level).rounded_against(size);
            facts.add("along-over-square", min / self.n.length_squared()).rounded_against(size);
            facts.add("crosswise", v.x * self.n.y + v.y * self.n.x).rounded_against(size);
            facts.add("distance", v.length());
        } else {
            facts.add("lowest-corner", self.corner_at(min));
            facts.add("highest-corner", self.corner_at(max));
            let mut behind: Vec<f64> = self.landings().map(|landing| max - landing.1).collect();
            facts.add("lead", *behind.select_nth_unstable_by(1, f64::total_cmp).1);
        }
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        self.explanation(context, step)
    }

    fn working(&self, context: SceneContext<'_>, step: usize) -> Working {
        self.table(context, step)
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        self.draw_shadow(context, moment, sketch);
        self.draw_given(context, moment.step, sketch);
    }

    fn draw_given(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        self.draw_setting(context, sketch);
    }

    fn draw_as_mistake(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        self.draw_faulty_shadow(context, sketch);
    }
}
