//! A shell that is tested once a frame, and may hop over a wall.

use super::shot::Shot;
use super::{RATE, SETTINGS, SPEED, is_convex_polygon};
use crate::collide::Verdict;
use crate::explain::{
    Explanation, Facts, Moment, Outline, Row, Run, SceneContext, SceneKind, Setup, Value, Working,
};
use crate::figure::{Axis, Badge, LabelStyle, Lane, Sketch};
use crate::geometry::Interval;
use crate::lesson::Scene;
use crate::scenes::common::shell;
use crate::taught::frames::{FIRST_HIT_FRAME, Step};
use crate::taught::moving_sat::SWEEP_POLYGON;
use crate::taught::swept_circle::SWEEP_CIRCLE;
use crate::taught::{Recording, Silent};
use crate::words::{Rich, Role};

pub static KIND: SceneKind =
    SceneKind { settings: SETTINGS, moves_first: true, ..SceneKind::new("frames", fits, run) };

const MOST_FRAMES: usize = 200;
/// The table and the figure's ghosts go no farther back than this.
const FRAMES_LISTED: usize = 5;
const FRAMES_DRAWN: usize = 60;

fn fits(scene: &Scene, a: usize, b: usize) -> bool {
    let is_round = scene.bodies[a].shape.is_point() || scene.placed(a).as_circle().is_some();
    a != b && (is_round || is_convex_polygon(scene, a)) && is_convex_polygon(scene, b)
}

struct Frames {
    shot: Shot,
    /// In frames: how long the shell takes to clear the wall.
    flight: f64,
    seen: Option<usize>,
    /// In frames: when the shell really meets the wall.
    real: Option<f64>,
    recording: Recording<Step>,
}

fn run(setup: &Setup) -> Box<dyn Run> {
    let (shot, [shell, wall]) = (Shot::of(setup), setup.placed());
    let way = shot.motion.normalize();
    let range =
        (wall.shadow(way).max - shell.shadow(way).min).max(wall.origin().distance(shell.origin()));
    let flight = (range / shot.motion.length()).min(MOST_FRAMES as f64);
    let last = flight as usize + 1;
    let (seen, recording) = FIRST_HIT_FRAME
        .record(setup.mistake_id(), |run, trace| run(shell, shot.motion, wall, last + 1, trace));
    let (whole, corners) = (shot.motion * last as f64, wall.corners());
    let impact = match shell.as_circle() {
        Some(ball) => {
            SWEEP_CIRCLE.with(None)(ball.centre, ball.radius, whole, &corners, &mut Silent)
        }
        None => SWEEP_POLYGON.with(None)(&shell.corners(), whole, &corners, &mut Silent),
    };
    let real = impact.map(|(time, _)| time * last as f64);
    Box::new(Frames { shot, flight, seen, real, recording })
}

impl Frames {
    /// When the shell went into the wall unseen.
    fn tunnelled(&self) -> Option<f64> {
        self.real.filter(|_| self.seen.is_none())
    }

    fn verdict_in(&self, setup: &Setup, frame: usize) -> Verdict {
        match self.recording.steps[frame] {
            Step::Miss => Verdict::Separated,
            // The game does not tell a touch from an overlap.
            Step::Hit => self.shot.shell(setup, frame as f64).verdict(setup.placed()[1]),
        }
    }

    fn wall_shadow(&self, setup: &Setup) -> Interval {
        setup.placed()[1].shadow(self.shot.motion.normalize())
    }

    /// The bodies, the line of flight and the axis along it, with one hop measured.
    fn draw_range(&self, context: SceneContext<'_>, sketch: &mut Sketch) -> Axis {
        let (words, shot, way) = (context.words, self.shot, self.shot.motion.normalize());
        let end = shot.place(self.flight) + way * 170.0 * sketch.point;
        shot.draw_bodies(context, end, sketch);
        sketch.line([shot.start, end]).role(context.roles()[0]).size(1.0).dashed().fade(0.6);
        let mut axis = shot.axis(&context, sketch, way, self.flight, 0.0);
        axis.span.max = axis.span.max.max(end.dot(way));
        axis.draw(sketch, words.text("frames-axis"));
        Shot::draw_shadows(context, axis, sketch);
        let hop = Interval::around([0.0, 1.0].map(|frame| shot.place(frame).dot(way)));
        let text = say!(words, "frames-hop", length = words.number(hop.length()));
        axis.measure(sketch, hop, context.roles()[0], text, "hop".into());
        axis
    }

    fn draw_frame(&self, context: SceneContext<'_>, frame: usize, axis: Axis, sketch: &mut Sketch) {
        let (shell, role) = (self.shot.shell(&context, frame as f64), context.roles()[0]);
        let (room, above) = (self.shot.motion.length() / sketch.point, self.shot.above(sketch));
        // Only the tip is tested, so a tail in the wall is faint: it must not belie the verdict.
        let past = shell.origin().dot(axis.direction) - self.wall_shadow(&context).max;
        let trails_in_wall = past > 0.0 && past < shell::LENGTH * sketch.point;
        if shell.shape.is_point() && room > 46.0 {
            sketch.faded(if trails_in_wall { 0.4 } else { 1.0 }, |sketch| {
                shell::draw_shell(sketch, shell.origin(), self.shot.motion, role)
            });
            sketch.dot(shell.origin()).role(role).size(3.5).hollow();
        } else {
            sketch.ghost(shell, role);
        }
        axis.bar(sketch, shell.shadow(axis.direction), Lane::Near).role(role);
        axis.drop(sketch, shell.origin(), role, Lane::Near, 1.0).tag(("frame", frame));
        if room > 24.0 {
            let at = shell.support(above) + above * 10.0 * sketch.point;
            let number = sketch.label(at, above, frame.to_string());
            number.role(role).style(LabelStyle::Note).tag(("frame", frame));
        }
    }
}

impl Run for Frames {
    fn verdict(&self) -> Option<Verdict> {
        None
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::of(&self.recording)
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        let (wall, way) = (self.wall_shadow(setup), self.shot.motion.normalize());
        facts.add("hop", self.shot.motion.length()).role(setup.roles()[0]);
        facts.add("near", wall.min).role(setup.roles()[1]);
        facts.add("far", wall.max).role(setup.roles()[1]);
        facts.add("seen", Value::yes_or_no(self.seen.is_some()));
        facts.add("crosses", Value::yes_or_no(self.real.is_some()));
        let last = self.recording.steps.len() - 1;
        for (name, frame) in [("before-last", last.saturating_sub(1)), ("last", last)] {
            facts.add(name, self.shot.place(frame as f64).dot(way)).role(setup.roles()[0]);
        }
    }

    fn explain(&self, context: SceneContext<'_>, frame: usize) -> Explanation {
        let (words, shot, [a, b]) = (context.words, self.shot, context.names());
        let verdict = self.verdict_in(&context, frame);
        let is_last = frame + 1 == self.recording.steps.len();
        let id = match (self.seen, self.real) {
            (Some(_), _) if is_last => "frames-seen",
            (None, Some(_)) if is_last => "frames-tunnelled",
            (None, None) if is_last => "frames-missed",
            _ if frame == 0 => "frames-first",
            _ => "frames-next",
        };
        let [speed, rate] = [SPEED.id, RATE.id].map(|id| words.short(context.setting(id), 2));
        let length = words.number(shot.motion.length()).bold().tag("hop");
        let hop = say!(words, "frames-hop-formula", speed = speed, rate = rate, length = length);
        let place = words.vector(shot.place(frame as f64)).bold().tag(("frame", frame));
        let (start, motion) = (words.vector(shot.start), words.vector(shot.motion));
        let sum = rich![&a, format!(" + {frame} × m = "), start, format!(" + {frame} × "), motion];
        let test = rich![sum, " = ", place, "   →   ", words.verdict(verdict)];
        Explanation {
            caption: say!(words, id, a = a, b = b, frame = frame),
            formula: rich![hop, Rich::line_break(), test],
        }
    }

    fn working(&self, context: SceneContext<'_>, step: usize) -> Working {
        let (words, steps) = (context.words, &self.recording.steps);
        let first = step.saturating_sub(FRAMES_LISTED / 2);
        let first = first.min(steps.len().saturating_sub(FRAMES_LISTED));
        let listed = (first..steps.len()).take(FRAMES_LISTED);
        let rows = listed.map(|frame| {
            let label = say!(words, "frames-row", frame = frame).tag(("frame", frame));
            Row::new(label, words.verdict(self.verdict_in(&context, frame))).at_step(frame)
        });
        Working::new(words.text("frames-title"), rows.collect())
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        let (words, shot) = (context.words, self.shot);
        let axis = self.draw_range(context, sketch);
        for frame in moment.step.saturating_sub(FRAMES_DRAWN).max(1)..=moment.step {
            let alpha = moment.reached(frame) - 0.55 * moment.reached(frame + 1);
            sketch.faded(alpha, |sketch| self.draw_frame(context, frame, axis, sketch));
        }
        let now = (moment.step as f64 - 1.0 + moment.t).max(0.0);
        shell::draw_trail(sketch, shot.start, shot.place(now), context.roles()[0]);
        if let Some(frame) = self.seen {
            let at = shot.place(frame as f64);
            sketch.faded(moment.reached(frame), |sketch| shell::draw_burst(sketch, at));
        }
        if let Some(time) = self.tunnelled() {
            // The frames are numbered above the path.
            let (at, below) = (shot.place(time), -shot.above(sketch));
            sketch.faded(moment.reached(time as usize + 1), |sketch| {
                sketch.circle(at, 9.0 * sketch.point).role(Role::Wrong).size(2.5);
                let at = at + below * 20.0 * sketch.point;
                let label = sketch.label(at, below, words.text("frames-unseen"));
                label.role(Role::Wrong).size(13.0).style(LabelStyle::Pill);
            });
        }
    }

    fn draw_given(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        let (axis, wall) = (self.draw_range(context, sketch), self.wall_shadow(&context));
        for (position, tag) in [(wall.min, "near"), (wall.max, "far")] {
            axis.note(sketch, position, context.words.number(position))
                .role(context.roles()[1])
                .tag(tag);
        }
    }

    fn badges(&self, context: SceneContext<'_>) -> Vec<Badge> {
        let (id, role) = match (self.seen, self.real) {
            (Some(_), _) => ("frames-badge-seen", Role::Overlap),
            (None, Some(_)) => ("frames-badge-tunnelled", Role::Wrong),
            (None, None) => ("frames-badge-missed", Role::Gap),
        };
        let text = say!(context.words, id, frame = self.seen.unwrap_or_default());
        vec![Badge { text, role, is_note: false }]
    }
}
