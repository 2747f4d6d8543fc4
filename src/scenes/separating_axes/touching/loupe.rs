//! The place where the shadows meet, magnified until single floats show.

use glam::{DVec2, dvec2};

use super::{MAGNIFY, Touching, digits};
use crate::collide::Verdict;
use crate::explain::{Moment, SceneContext};
use crate::figure::{Axis, LabelStyle, Layer, Sketch};
use crate::geometry::{Aabb, Interval, TOLERANCE};
use crate::taught::touching::StepName;
use crate::words::Role;

/// In points.
const SIZE: DVec2 = dvec2(560.0, 210.0);
const BELOW_AXIS: f64 = 62.0;
/// The length that stands for one unit, divided by the magnification.
const DIVISION: f64 = 80.0;
/// Floats that lie closer together than this are not drawn.
const LEAST_SPACING: f64 = 4.0;

/// A window on the x axis, with the wall in its middle.
struct Loupe {
    /// In the world.
    middle: DVec2,
    right: DVec2,
    up: DVec2,
    /// In points.
    half: DVec2,
    points_a_unit: f64,
}

impl Loupe {
    /// So many points right of the middle, and so many above it.
    fn at(&self, x: f64, y: f64) -> DVec2 {
        self.middle + self.right * x + self.up * y
    }

    /// Where an offset from the wall shows, or the edge beyond which it lies.
    fn x(&self, offset: f64) -> f64 {
        (offset * self.points_a_unit).clamp(-self.half.x, self.half.x)
    }

    fn shows(&self, offset: f64) -> bool {
        self.x(offset).abs() < self.half.x
    }

    fn band(&self, across: Interval, half_height: f64) -> [DVec2; 4] {
        let area =
            Aabb { min: dvec2(across.min, -half_height), max: dvec2(across.max, half_height) };
        area.corners().map(|corner| self.at(corner.x, corner.y))
    }
}

impl Touching {
    /// It narrows to fit the view, so framing need only leave room for its height.
    pub fn draw_loupe(
        &self,
        context: SceneContext<'_>,
        axis: Axis,
        moment: Moment,
        sketch: &mut Sketch,
    ) {
        let foot = axis.lowered(BELOW_AXIS + SIZE.y).at(axis.span.middle());
        sketch.keep_in_view(foot);
        sketch.watched.push(foot);
        sketch.unframed(|sketch| self.draw_magnified(context, axis, moment, sketch));
    }

    fn draw_magnified(
        &self,
        context: SceneContext<'_>,
        axis: Axis,
        moment: Moment,
        sketch: &mut Sketch,
    ) {
        let point = sketch.point;
        let room = sketch.view.grown(-24.0 * point);
        let half = SIZE.min(room.size().max(DVec2::ZERO) / point) / 2.0;
        let wanted = axis.lowered(BELOW_AXIS + half.y).at(axis.span.middle());
        // Only sideways: moved up into view, it would cover the shapes.
        let middle =
            wanted.max(room.min + half * point).min(room.max - half * point).with_y(wanted.y);
        let points_a_unit = DIVISION * 10_f64.powf(context.setting(MAGNIFY));
        let loupe =
            Loupe { middle, right: DVec2::X * point, up: sketch.up * point, half, points_a_unit };
        let frame = loupe.band(Interval::at(0.0).grown(half.x), half.y);
        let spot = axis.at(self.wall);
        sketch.fill([spot, frame[3], frame[2]]).role(Role::Muted).fade(0.07).layer(Layer::Shadow);
        sketch.circle(spot, 9.0 * point).size(1.5).layer(Layer::Accent);
        sketch.fill(frame).role(Role::Paper).layer(Layer::Guide);
        sketch.outline(frame).role(Role::Muted);
        self.draw_ends(context, &loupe, moment, sketch);
        sketch.faded(moment.reached(self.recording.find(StepName::Tolerant)), |sketch| {
            draw_tolerance(context, &loupe, sketch)
        });
        self.draw_floats(context, &loupe, sketch);
        draw_scale(context, &loupe, sketch);
    }

    /// The ends of the two shadows, and the gap between them.
    fn draw_ends(
        &self,
        context: SceneContext<'_>,
        loupe: &Loupe,
        moment: Moment,
        sketch: &mut Sketch,
    ) {
        let words = context.words;
        sketch.faded(moment.reached(self.recording.find(StepName::Right)), |sketch| {
            self.draw_end(context, loupe, 0, sketch)
        });
        self.draw_end(context, loupe, 1, sketch);
        let is_tolerant = moment.step == self.recording.find(StepName::Tolerant);
        let (x, verdict) = (
            loupe.x(-self.gap),
            Verdict::within(self.gap, if is_tolerant { TOLERANCE } else { 0.0 }),
        );
        sketch.faded(moment.reached(self.recording.find(StepName::Gap)), |sketch| {
            sketch
                .fill(loupe.band(Interval::around([x, 0.0]), 13.0))
                .role(verdict)
                .fade(0.2)
                .layer(Layer::Guide);
            let text = rich!["gap = ", digits::scientific(words, self.gap)];
            let label = sketch.label(loupe.at(0.0, 26.0 - loupe.half.y), DVec2::ZERO, text);
            label.role(verdict).size(13.0).style(LabelStyle::Pill).tag("gap");
        });
    }

    /// The shadow on the left (0), or that of the wall (1).
    fn draw_end(
        &self,
        context: SceneContext<'_>,
        loupe: &Loupe,
        which: usize,
        sketch: &mut Sketch,
    ) {
        let (body, role) = (self.bodies[which], Role::Shape(self.bodies[which]));
        let shadow = context.scene.placed(body).shadow(DVec2::X);
        let (name, end, far_end, side) =
            [("right", self.right, shadow.min, 1.0), ("wall", self.wall, shadow.max, -1.0)][which];
        let [x, far] = [end, far_end].map(|end| loupe.x(end - self.wall));
        sketch.line([far, x].map(|x| loupe.at(x, 7.0 * side))).role(role).size(12.0).tag(name);
        if loupe.shows(end - self.wall) {
            sketch.line([loupe.at(x, 0.0), loupe.at(x, 34.0 * side)]).role(role).tag(name);
        }
        let room = (loupe.half.x - 110.0).max(0.0);
        let text = self.quantity(name, digits::telling(context.words, end));
        let label = sketch.label(loupe.at(x.clamp(-room, room), 44.0 * side), DVec2::ZERO, text);
        label.size(13.0).style(LabelStyle::Glyph);
    }

    /// The number line; each float on it; and between them, the number as it was written.
    fn draw_floats(&self, context: SceneContext<'_>, loupe: &Loupe, sketch: &mut Sketch) {
        sketch.line([-1.0, 1.0].map(|side| loupe.at(side * loupe.half.x, 0.0))).size(1.0);
        let spacing = self.wall.abs() - self.wall.abs().next_down();
        if spacing * loupe.points_a_unit < LEAST_SPACING {
            return;
        }
        let below =
            std::iter::successors(Some(self.wall.next_down()), |float| Some(float.next_down()));
        let above = std::iter::successors(Some(self.wall), |float| Some(float.next_up()));
        let is_shown = |float: &f64| loupe.shows(float - self.wall);
        let radius = (spacing * loupe.points_a_unit / 4.0).min(4.5) as f32;
        for float in below.take_while(is_shown).chain(above.take_while(is_shown)) {
            sketch.dot(loupe.at(loupe.x(float - self.wall), 0.0)).size(radius).hollow();
        }
        let legend = sketch.label(
            loupe.at(loupe.half.x, loupe.half.y),
            -loupe.right - loupe.up,
            context.words.text("touching-floats"),
        );
        legend.role(Role::Muted).size(12.0).style(LabelStyle::Note);
        if let Some(error) = digits::rounding_error(self.wall).filter(|&error| loupe.shows(error)) {
            let [foot, top] = [0.0, 64.0].map(|y| loupe.at(loupe.x(error), y));
            let text = say!(
                context.words,
                "touching-on-paper",
                number = context.words.short(self.wall, 6)
            );
            for stretch in [[foot, foot.lerp(top, 0.5)], [foot.lerp(top, 0.85), top]] {
                sketch.line(stretch).role(Role::Muted).size(1.2).dashed();
            }
            sketch
                .label(top + 9.0 * loupe.up, DVec2::ZERO, text)
                .role(Role::Muted)
                .size(12.0)
                .style(LabelStyle::Glyph);
        }
    }
}

/// The band round the wall in which an end counts as touching it.
fn draw_tolerance(context: SceneContext<'_>, loupe: &Loupe, sketch: &mut Sketch) {
    let reach = loupe.x(TOLERANCE);
    if reach < 1.0 {
        return;
    }
    sketch
        .fill(loupe.band(Interval::at(0.0).grown(reach), 24.0))
        .role(Role::Touch)
        .fade(0.14)
        .layer(Layer::Guide);
    for x in [-reach, reach].into_iter().filter(|_| loupe.shows(TOLERANCE)) {
        sketch
            .line([-24.0, 24.0].map(|y| loupe.at(x, y)))
            .role(Role::Touch)
            .dashed()
            .tag("tolerance");
    }
    let id = if loupe.shows(TOLERANCE) { "touching-band" } else { "touching-all-in-band" };
    let text = say!(context.words, id, tolerance = digits::scientific(context.words, TOLERANCE));
    let label = sketch.label(loupe.at(loupe.half.x, -loupe.half.y), loupe.up - loupe.right, text);
    label.role(Role::Touch).size(12.0).tag("tolerance");
}

/// A bar whose length is a power of ten.
fn draw_scale(context: SceneContext<'_>, loupe: &Loupe, sketch: &mut Sketch) {
    let length = 10_f64.powf((1.5 * DIVISION / loupe.points_a_unit).log10().floor());
    let (start, y) = (16.0 - loupe.half.x, 18.0 - loupe.half.y);
    let end = start + length * loupe.points_a_unit;
    let bar = [(start, y + 5.0), (start, y), (end, y), (end, y + 5.0)].map(|(x, y)| loupe.at(x, y));
    sketch.line(bar).role(Role::Muted).size(1.2);
    let label = sketch.label(
        loupe.at(start.midpoint(end).max(start + 16.0), y + 14.0),
        DVec2::ZERO,
        digits::scientific(context.words, length),
    );
    label.role(Role::Muted).size(12.0).style(LabelStyle::Glyph);
}
