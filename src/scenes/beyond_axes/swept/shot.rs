//! What all swept scenes show: one frame's motion, and the impact that ends it.

use glam::DVec2;

use super::{RATE, SPEED};
use crate::explain::{Explanation, Facts, Row, SceneContext, Setup, Value, ValueMark};
use crate::figure::{Area, Axis, Badge, Grip, LabelStyle, Lane, Layer, Sketch};
use crate::geometry::{Placed, unit_vector};
use crate::scenes::common::shell;
use crate::words::{Rich, Role};

/// A time is typed with two decimals, and they all count.
const TIME_SLACK: f64 = 0.011;

/// The first moment at which the shapes meet. Time runs from 0 to 1 over one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    pub time: f64,
    /// Of length 1, out of the shape that stands still. It is zero if they meet from the start,
    /// since then no side was crossed.
    pub normal: DVec2,
}

impl Impact {
    const AT_ONCE: Self = Self { time: 0.0, normal: DVec2::ZERO };

    /// `None` for a hit that never comes.
    pub fn of((time, normal): (f64, DVec2)) -> Option<Self> {
        time.is_finite().then_some(Self { time, normal })
    }
}

/// The first of the pair moves, and the second stands still.
#[derive(Clone, Copy)]
pub struct Shot {
    pub start: DVec2,
    /// In one frame. It is never zero.
    pub motion: DVec2,
}

impl Shot {
    pub fn of(setup: &Setup) -> Self {
        let length = setup.setting(SPEED.id) / setup.setting(RATE.id);
        let motion = unit_vector(setup.setting(shell::AIM.id)) * length;
        Self { start: setup.placed()[0].origin(), motion }
    }

    pub fn place(self, time: f64) -> DVec2 {
        self.start + self.motion * time
    }

    pub fn shell(self, setup: &Setup, time: f64) -> Placed<'_> {
        setup.placed()[0].moved(self.motion * time)
    }

    /// A direction across the path, up the screen if it can be.
    pub fn above(self, sketch: &Sketch) -> DVec2 {
        let across = self.motion.perp().normalize();
        across * across.dot(sketch.up).signum()
    }

    /// An axis that is clear of both shapes until some time, and of a margin round the still one.
    pub fn axis(
        self,
        setup: &Setup,
        sketch: &Sketch,
        direction: DVec2,
        until: f64,
        margin: f64,
    ) -> Axis {
        let ([shell, wall], along) = (setup.placed(), direction.normalize());
        let tail = self.start - self.motion.normalize() * shell::LENGTH * sketch.point;
        let end = self.shell(setup, until);
        let extremes = [along, along.perp(), -along, -along.perp()].map(|way| {
            [tail, shell.support(way), end.support(way), wall.support(way) + way * margin]
        });
        Axis::beside_points(sketch, along, extremes.as_flattened())
    }

    /// The shadows that both shapes cast at the start.
    pub fn draw_shadows(context: SceneContext<'_>, axis: Axis, sketch: &mut Sketch) {
        for (which, lane) in [Lane::Near, Lane::Far].into_iter().enumerate() {
            axis.shadow(sketch, context.placed()[which], context.roles()[which], lane, 1.0);
        }
    }

    /// Both bodies, and just past some place on the path the knob that aims it.
    pub fn draw_bodies(self, context: SceneContext<'_>, path_end: DVec2, sketch: &mut Sketch) {
        let role = context.roles()[0];
        context.draw_bodies(sketch);
        if context.placed()[0].shape.is_point() {
            shell::draw_shell(sketch, self.start, self.motion, role);
            let tail = self.start - self.motion.normalize() * 22.0 * sketch.point;
            sketch.handle(Grip::Move(context.a), Area::Near(tail));
        }
        let knob = path_end + self.motion.normalize() * 22.0 * sketch.point;
        sketch.knob(knob, Grip::Dial { setting: shell::AIM.id, centre: self.start }, role);
    }

    /// The bodies, the motion, and where the frame would end if nothing were in the way.
    pub fn draw(self, context: SceneContext<'_>, sketch: &mut Sketch) {
        let (role, end) = (context.roles()[0], self.place(1.0));
        self.draw_bodies(context, end, sketch);
        sketch.arrow(self.start, end).role(role).tag("motion").layer(Layer::Guide);
        sketch.faded(0.4, |sketch| sketch.ghost(self.shell(&context, 1.0), role));
        for (time, text) in [(0.0, "t = 0"), (1.0, "t = 1")] {
            let below = -self.above(sketch);
            let at = self.place(time) + below * 8.0 * sketch.point;
            sketch.label(at, below, text).role(role).size(13.0).style(LabelStyle::Note);
        }
    }

    /// The shell where it is stopped, and the normal there.
    pub fn draw_impact(self, context: SceneContext<'_>, impact: Impact, sketch: &mut Sketch) {
        let (shell, role) = (self.shell(&context, impact.time), context.roles()[0]);
        let text = rich!["t = ", context.words.number(impact.time)];
        let above = self.above(sketch);
        let label = sketch.label(shell.support(above) + above * 14.0 * sketch.point, above, text);
        label.role(Role::Overlap).style(LabelStyle::Pill).tag("t");
        if impact == Impact::AT_ONCE {
            return;
        }
        let contact = contact_point(shell, context.placed()[1], impact.normal);
        shell::draw_burst(sketch, contact);
        sketch.fill_shape(shell).role(role).fade(0.18);
        sketch.ghost(shell, role);
        // Long enough to clear the mark at a ball's centre.
        let radius = shell.as_circle().map_or(0.0, |ball| ball.radius);
        let tip = contact + impact.normal * (radius + 62.0 * sketch.point);
        sketch.arrow(contact, tip).size(2.5).tag("normal");
        sketch.label(tip, impact.normal, "n").size(16.0).tag("normal");
    }

    pub fn add_time(self, facts: &mut Facts, name: &str, time: f64) {
        let along = ValueMark::Share { from: self.start, arrow: self.motion };
        facts.add(name, time).seen(along).slack = TIME_SLACK;
    }

    /// Without an impact, `t` and `stop` are those of the frame's end.
    pub fn facts(self, impact: Option<Impact>, facts: &mut Facts) {
        let Impact { time, normal } = impact.unwrap_or(Impact { time: 1.0, ..Impact::AT_ONCE });
        facts.add("motion", self.motion).seen(ValueMark::Arrow { from: self.start });
        facts.add("hit", Value::yes_or_no(impact.is_some()));
        self.add_time(facts, "t", time);
        facts.add("stop", self.place(time)).seen(ValueMark::Point);
        facts.add("end", self.place(1.0)).seen(ValueMark::Point);
        facts.add("normal", normal).seen(ValueMark::Arrow { from: self.place(time) });
    }

    pub fn explain(
        self,
        context: SceneContext<'_>,
        impact: Option<Impact>,
        caption: &str,
    ) -> Explanation {
        let (words, [a, _]) = (context.words, context.names());
        let (caption, time) = match impact {
            None => ("swept-miss", 1.0),
            Some(Impact::AT_ONCE) => ("swept-at-once", 0.0),
            Some(impact) => (caption, impact.time),
        };
        let (start, motion) = (words.vector(self.start), words.vector(self.motion).tag("motion"));
        let sum = rich![start, " + ", words.number(time).bold().tag("t"), " × ", motion];
        let mut formula =
            rich![&a, " + t × m = ", sum, " = ", words.vector(self.place(time)).bold()];
        if let Some(impact) = impact.filter(|impact| *impact != Impact::AT_ONCE) {
            let normal = rich!["n = ", words.vector(impact.normal).bold()].tag("normal");
            formula = rich![formula, Rich::line_break(), normal];
        }
        Explanation { caption: say!(words, caption.to_owned(), a = a), formula }
    }

    pub fn motion_row(self, context: SceneContext<'_>) -> Row {
        let motion = context.words.vector(self.motion).tag("motion");
        Row::new(context.words.text("swept-row-motion"), motion)
    }
}

pub fn impact_row(context: SceneContext<'_>, impact: Option<Impact>) -> Row {
    let value = match impact {
        Some(impact) => context.words.number(impact.time).role(Role::Overlap).tag("t"),
        None => say!(context.words, "swept-none").role(Role::Gap),
    };
    Row::new(context.words.text("swept-row-impact"), value.bold())
}

pub fn badge(context: SceneContext<'_>, impact: Option<Impact>) -> Badge {
    let (text, role) = match impact {
        Some(impact) => {
            let time = context.words.number(impact.time);
            (say!(context.words, "swept-badge-hit", time = time), Role::Overlap)
        }
        None => (say!(context.words, "swept-badge-miss"), Role::Gap),
    };
    Badge { text, role, is_note: false }
}

/// Where two shapes touch across a normal: the middle of what their facing sides share.
fn contact_point(shell: Placed<'_>, wall: Placed<'_>, normal: DVec2) -> DVec2 {
    let across = normal.perp();
    let ends = |shape: Placed<'_>, way: DVec2| {
        [-1e-6, 1e-6].map(|lean| shape.support(way + across * lean).dot(across))
    };
    let ([a_low, a_high], [b_low, b_high]) = (ends(shell, -normal), ends(wall, normal));
    normal * wall.shadow(normal).max + across * (a_low.max(b_low) + a_high.min(b_high)) / 2.0
}
