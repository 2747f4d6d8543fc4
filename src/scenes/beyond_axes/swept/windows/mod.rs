//! The tests that narrow a window of time, one axis after another: slabs, and moving SAT.

mod figure;
mod wording;

use glam::DVec2;

use super::shot::{self, Impact, Shot};
use super::{SETTINGS, is_convex_polygon};
use crate::collide::Verdict;
use crate::explain::{
    Explanation, Facts, Moment, Outline, Run, SceneContext, SceneKind, Setup, Working,
};
use crate::figure::{Badge, Sketch};
use crate::geometry::{Aabb, Interval, TOLERANCE};
use crate::lesson::Scene;
use crate::taught::Recording;
use crate::taught::moving_sat::{self, SWEEP_POLYGON};
use crate::taught::slabs::{self, RAY_HITS_BOX, Step, Window};
use crate::words::{Rich, Words};

pub static SLABS: SceneKind =
    SceneKind { settings: SETTINGS, ..SceneKind::new("slabs", fits_slabs, run_slabs) };
pub static MOVING_SAT: SceneKind =
    SceneKind { settings: SETTINGS, ..SceneKind::new("moving-sat", fits_polygons, run_polygons) };

/// A sheared box has no square axes of its own.
fn fits_slabs(scene: &Scene, a: usize, b: usize) -> bool {
    let sides = scene.transform(b).matrix2;
    let is_square = sides.x_axis.normalize().dot(sides.y_axis.normalize()).abs() < 1e-14;
    let is_box = scene.bodies[b].shape.is_box();
    scene.bodies[a].shape.is_point() && is_box && is_square
}

fn fits_polygons(scene: &Scene, a: usize, b: usize) -> bool {
    a != b && is_convex_polygon(scene, a) && is_convex_polygon(scene, b)
}

struct Windows {
    shot: Shot,
    impact: Option<Impact>,
    recording: Recording<Step>,
    crossings: Vec<Crossing>,
    /// The index of the axis whose entry came last.
    last_entered: usize,
    is_ray: bool,
}

/// What the three steps of one axis reported.
#[derive(Clone, Copy)]
struct Crossing {
    /// The numbers of the steps that chose the axis, found the times and narrowed the window.
    axis_step: usize,
    times_step: usize,
    window_step: usize,
    axis: DVec2,
    shadows: [Interval; 2],
    speed: f64,
    times: Interval,
    window: Window,
}

fn run_slabs(setup: &Setup) -> Box<dyn Run> {
    let (shot, [_, wall]) = (Shot::of(setup), setup.placed());
    let own_x = wall.transform.x_axis.normalize();
    let measured = |vector: DVec2| DVec2::new(own_x.dot(vector), own_x.perp_dot(vector));
    let bounds = Aabb::around(wall.vertices().into_iter().map(measured));
    let (time, recording) = RAY_HITS_BOX.record(setup.mistake_id(), |run, trace| {
        run(measured(shot.start), measured(shot.motion), bounds.min, bounds.max, trace)
    });
    Box::new(Windows { is_ray: true, ..Windows::new(shot, time, recording, own_x) })
}

fn run_polygons(setup: &Setup) -> Box<dyn Run> {
    let (shot, [a, b]) = (Shot::of(setup), setup.placed().map(|placed| placed.corners()));
    let (hit, mut recording) =
        SWEEP_POLYGON.record(setup.mistake_id(), |run, trace| run(&a, shot.motion, &b, trace));
    moving_sat::drop_twins(&mut recording, &a, &b);
    Box::new(Windows::new(shot, hit.map(|(time, _)| time), recording, DVec2::X))
}

impl Windows {
    /// `own_x` is the direction in the world of the x axis that the algorithm worked with.
    fn new(shot: Shot, time: Option<f64>, recording: Recording<Step>, own_x: DVec2) -> Self {
        let crossing = |steps: &[(usize, Step)]| match *steps {
            [
                (axis_step, Step::Axis { axis, shadows, speed }),
                (times_step, Step::Times(times)),
                (window_step, Step::Window(window)),
            ] => {
                let axis = own_x.rotate(axis);
                Some(Crossing {
                    axis_step,
                    times_step,
                    window_step,
                    axis,
                    shadows,
                    speed,
                    times,
                    window,
                })
            }
            _ => None,
        };
        let numbered: Vec<(usize, Step)> = recording.steps.iter().copied().enumerate().collect();
        let crossings = numbered.windows(3).filter_map(crossing).collect();
        let (last_entered, normal) = slabs::last_entry(&recording.steps);
        let impact = time.map(|time| Impact { time, normal: own_x.rotate(normal) });
        Self { shot, impact, recording, crossings, last_entered, is_ray: false }
    }

    /// The answer's step goes with the axis whose entry came last.
    fn index_at(&self, step: usize) -> usize {
        if step < self.answer_step() { self.latest_begun(step) } else { self.last_entered }
    }

    /// The index of the last axis that has been chosen by a step.
    fn latest_begun(&self, step: usize) -> usize {
        self.crossings.partition_point(|crossing| crossing.axis_step <= step).saturating_sub(1)
    }

    fn answer_step(&self) -> usize {
        self.recording.steps.len() - 1
    }

    fn axis_name(&self, words: &Words, index: usize) -> Rich {
        match (self.is_ray, self.crossings[0].axis == DVec2::X) {
            (true, true) => ["x", "y"][index].into(),
            (true, false) => ["x′", "y′"][index].into(),
            (false, _) => say!(words, "axis-numbered", axis = index + 1),
        }
    }
}

impl Crossing {
    /// On paper, that is: rounding may leave the shadow a trace of speed.
    fn is_still(self) -> bool {
        self.speed.abs() < TOLERANCE / 100.0
    }

    /// The part of the frame in which the shadows meet.
    fn in_frame(self) -> Option<Interval> {
        let times = Interval { min: self.times.min.max(0.0), max: self.times.max.min(1.0) };
        (times.min <= times.max).then_some(times)
    }
}

impl Run for Windows {
    fn verdict(&self) -> Option<Verdict> {
        None
    }

    fn outline(&self, _: &Setup) -> Outline {
        let starts_group = |step: &Step| matches!(step, Step::Axis { .. } | Step::Answer);
        Outline::grouped(&self.recording, starts_group)
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        self.shot.facts(self.impact, facts);
        let met = || self.crossings.iter().filter_map(|crossing| crossing.in_frame());
        facts.add("axes-met", met().count());
        let first_entry = met().fold(1.0, |first, times| times.min.min(first));
        let first_exit = met().fold(1.0, |first, times| times.max.min(first));
        self.shot.add_time(facts, "first-entry", first_entry);
        self.shot.add_time(facts, "first-exit", first_exit);
        let bounds = setup.placed()[1].bounds();
        facts.add("min", bounds.min).role(setup.roles()[1]);
        facts.add("max", bounds.max).role(setup.roles()[1]);
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let index = self.index_at(step);
        match self.recording.steps[step] {
            Step::Axis { .. } => self.explain_axis(context, index),
            Step::Times(_) => self.explain_times(context, index),
            Step::Window(_) => self.explain_window(context, index),
            Step::Answer => self.shot.explain(context, self.impact, "windows-hit"),
        }
    }

    fn working(&self, context: SceneContext<'_>, step: usize) -> Working {
        self.table(context, step)
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        self.draw_moment(context, moment, sketch);
    }

    fn draw_given(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        self.shot.draw(context, sketch);
        for index in (0..self.crossings.len()).filter(|_| self.is_ray) {
            self.draw_slab(index, sketch);
            self.draw_shadows(context, index, sketch);
        }
    }

    fn badges(&self, context: SceneContext<'_>) -> Vec<Badge> {
        vec![shot::badge(context, self.impact)]
    }
}
