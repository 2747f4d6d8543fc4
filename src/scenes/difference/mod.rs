//! Two panes for two convex shapes: the shapes themselves, and A − B with the origin.
//! Each method draws one thing as it appears in the pane at hand.

use glam::DVec2;

use super::{Setup, Stage};
use crate::collide::gjk::{Corner, PRECISION, support};
use crate::collide::trace::Silent;
use crate::collide::{Verdict, minkowski};
use crate::figure::{Area, Axis, Grip, Lane, Layer, Sketch, clip};
use crate::geometry::{Aabb, Interval, Placed, Shape};
use crate::lesson::Scene;
use crate::words::{Rich, Role, Words};

pub const PANES: usize = 2;
/// Points kept free for an axis: round the figure, and between the axis and the pane's edge.
const AXIS_ROOM: f64 = 24.0;

pub fn are_convex(scene: &Scene, a: usize, b: usize) -> bool {
    a != b && [a, b].iter().all(|&body| scene.bodies[body].shape.is_convex())
}

/// "A − B".
pub fn name(setup: &Setup) -> Rich {
    let [a, b] = setup.names();
    rich![a, "\u{a0}−\u{a0}", b].bold()
}

/// "w = (3.00, 1.00) − (1.00, 0.50) = (2.00, 0.50)", tagged with the symbol.
pub fn subtraction(stage: Stage<'_>, symbol: &str, corner: Corner) -> Rich {
    let [a, b] = [0, 1].map(|which| {
        stage.words.vector([corner.on_a, corner.on_b][which]).role(stage.roles()[which])
    });
    rich![symbol, " = ", a, " − ", b, " = ", stage.words.vector(corner.point).bold()].tag(symbol)
}

/// "1.20 ≤ d ≤ 1.45", with as many digits as tell the bounds apart, or "d = 1.31" once they meet.
pub fn bounds(words: &Words, symbol: &str, known: Interval) -> Rich {
    if known.max == f64::INFINITY {
        return rich![symbol, " ≥ ", words.gap_size(known.min)];
    }
    if known.length() <= PRECISION {
        return rich![symbol, " = ", words.gap_size(known.max)].bold();
    }
    let [most, _, least] = words.compare(known.max, known.min, Verdict::Separated);
    rich![least, " ≤ ", symbol, " ≤ ", most]
}

pub struct Pane<'a> {
    pub stage: Stage<'a>,
}

impl<'a> Pane<'a> {
    /// Draws what every step shows, which is the shapes or the origin, and then what `draw` adds.
    pub fn draw(stage: Stage<'a>, sketch: &mut Sketch, draw: impl FnOnce(&Self, &mut Sketch)) {
        let (pane, [a, b]) = (Self { stage }, stage.placed().map(Placed::bounds));
        let with_origin = Aabb::around([a.min - b.max, a.max - b.min, DVec2::ZERO]);
        // Frames of one size give both panes one scale, so that equal vectors look equal.
        let centre = if pane.shows_shapes() { a.union(b).centre() } else { with_origin.centre() };
        let frame = Aabb::centred(centre, with_origin.size()).grown(AXIS_ROOM / 2.0 * sketch.point);
        sketch.line([frame.min, frame.max]).fade(0.0);
        sketch.unframed(|sketch| {
            if pane.shows_shapes() {
                sketch.title = say!(stage.words, "difference-shapes");
                stage.draw_bodies(sketch);
            } else {
                sketch.title = name(&stage);
                sketch.dot(DVec2::ZERO).size(7.0).hollow().layer(Layer::Handle).tag("origin");
                sketch.dot(DVec2::ZERO).size(3.0).layer(Layer::Handle);
                let away = -with_origin.centre() - 1e-9 * sketch.up;
                let side = away + away.perp();
                sketch
                    .label(DVec2::ZERO, side, stage.words.text("difference-origin"))
                    .size(13.0)
                    .tag("origin");
            }
            draw(&pane, sketch);
        });
    }

    pub fn shows_shapes(&self) -> bool {
        self.stage.pane == 0
    }

    /// Where some corners of A − B lie in this pane: on each shape, or on the difference.
    fn places(&self, corners: &[Corner]) -> Vec<(Vec<DVec2>, Role)> {
        let all = |part: fn(&Corner) -> DVec2| corners.iter().map(part).collect();
        let [a, b] = self.stage.roles();
        match self.shows_shapes() {
            true => vec![(all(|corner| corner.on_a), a), (all(|corner| corner.on_b), b)],
            false => vec![(all(|corner| corner.point), Role::Ink)],
        }
    }

    /// The whole of A − B, faintly, for the algorithms that never build it.
    pub fn unbuilt_outline(&self, sketch: &mut Sketch) {
        if self.shows_shapes() {
            return;
        }
        let [a, b] = self.stage.placed().map(|placed| {
            let Shape::Circle { .. } = placed.shape else { return placed.corners() };
            let mut ring = sketch.contour(placed);
            if placed.runs_clockwise() {
                ring.reverse();
            }
            ring
        });
        let outline = minkowski::difference(&a, &b, &mut Silent);
        self.draggable(outline.clone(), sketch);
        sketch.fill(outline.clone()).role(Role::Paper).layer(Layer::BodyBacking);
        sketch.fill(outline.clone()).role(Role::Muted).fade(0.1);
        sketch.outline(outline).role(Role::Muted).layer(Layer::Outline);
    }

    /// Moving A moves A − B just as far, so a drag on the difference is one on A.
    pub fn draggable(&self, outline: Vec<DVec2>, sketch: &mut Sketch) {
        sketch.handle(Grip::Move(self.stage.a), Area::Inside(outline));
    }

    /// A simplex or a polytope.
    pub fn polygon(&self, corners: &[Corner], sketch: &mut Sketch) {
        for (points, role) in self.places(corners) {
            if role == Role::Ink {
                sketch.fill(points.clone()).role(Role::Light).fade(0.4);
                // A corner or a side alone has no inside to catch the eye.
                if points.len() < 3 {
                    sketch.line(points.clone()).role(Role::Light).size(10.0).layer(Layer::Body);
                    for &point in &points {
                        sketch.dot(point).role(Role::Light).size(8.0).layer(Layer::Body);
                    }
                }
            }
            sketch.outline(points.clone()).role(role).size(if role == Role::Ink {
                2.0
            } else {
                1.2
            });
            for point in points {
                sketch.dot(point).role(role).size(3.5);
            }
        }
    }

    /// The vector a − b: from B to A, or from the origin. It is `grown` of its length.
    pub fn vector(
        &self,
        corner: Corner,
        grown: f64,
        role: Role,
        (tag, text): (&str, Rich),
        sketch: &mut Sketch,
    ) {
        let from = if self.shows_shapes() { corner.on_b } else { DVec2::ZERO };
        let to = from + corner.point * grown;
        sketch.arrow(from, to).role(role).size(2.5).fade(3.0 * grown).tag(tag);
        let side =
            corner.point.perp() * corner.point.perp().dot(sketch.up).signum() + 1e-9 * sketch.up;
        sketch.label(from.midpoint(to), side, text).role(role).fade(grown).tag(tag);
    }

    /// Each support point, with the wall that stops at it and the direction that found it.
    pub fn support(&self, way: DVec2, corner: Corner, sketch: &mut Sketch) {
        for ((points, role), (way, name)) in
            self.places(&[corner]).into_iter().zip([(way, "n"), (-way, "−n")])
        {
            let (at, along) = (points[0], way.perp() * 34.0 * sketch.point);
            let tip = at + way * 30.0 * sketch.point;
            sketch.line([at - along, at + along]).role(role).size(2.0);
            sketch.arrow(at, tip).role(role).tag("n");
            sketch.dot(at).role(role).size(5.5).hollow().tag("w");
            sketch.label(tip, way + way.perp(), name).role(role).tag("n");
            if !self.shows_shapes() {
                sketch.label(at, -way - way.perp(), "w").tag("w");
            }
        }
    }

    /// The shadows on a direction, `fallen` of the way down, and as much of their gap as is
    /// `measured`. The gap is the same in both panes: from A to B, and from A − B to the origin.
    pub fn shadows(&self, way: DVec2, fallen: f64, measured: f64, sketch: &mut Sketch) {
        self.labelled_shadows(way, [fallen, measured], gap_or_reach, sketch);
    }

    /// On the direction of the shortest way out, where the reach is the shapes' overlap.
    pub fn last_shadows(&self, way: DVec2, t: f64, sketch: &mut Sketch) {
        self.labelled_shadows(way, [t, t], Words::gap, sketch);
    }

    fn labelled_shadows(
        &self,
        way: DVec2,
        [fallen, measured]: [f64; 2],
        label: fn(&Words, f64) -> Rich,
        sketch: &mut Sketch,
    ) {
        let (words, shapes) = (self.stage.words, self.stage.placed());
        let [back, front] = [-way, way].map(|way| support(shapes[0], shapes[1], way));
        let ends =
            if self.shows_shapes() { [front.on_a, front.on_b] } else { [front.point, DVec2::ZERO] };
        let stretch = Interval::around(ends.map(|end| end.dot(way)));
        let axis = self.axis(way, stretch, sketch);
        if self.shows_shapes() {
            sketch.faded(fallen, |sketch| axis.light(sketch));
            for (which, lane) in [Lane::Near, Lane::Far].into_iter().enumerate() {
                axis.shadow(sketch, shapes[which], self.stage.roles()[which], lane, fallen);
            }
        } else {
            axis.shadow_between(sketch, [back.point, front.point], Role::Muted, Lane::Near, fallen);
            sketch
                .line([DVec2::ZERO, axis.foot(DVec2::ZERO)])
                .size(1.0)
                .dashed()
                .fade(0.4 * fallen);
            axis.drop(sketch, DVec2::ZERO, Role::Ink, Lane::Far, fallen).fade(fallen).tag("origin");
        }
        sketch.faded(fallen, |sketch| axis.draw(sketch, Rich::from("n").tag("n")));
        let gap = -front.point.dot(way);
        let role =
            if back.point.dot(way) > 0.0 { Role::Muted } else { Verdict::from_gap(gap).into() };
        sketch.faded(measured, |sketch| {
            axis.measure(sketch, stretch, role, label(words, gap), "gap".into())
        });
    }

    /// A pane is too narrow for the whole of every axis, so this keeps one stretch of it in view.
    fn axis(&self, way: DVec2, stretch: Interval, sketch: &Sketch) -> Axis {
        let [a, b] = self.stage.placed();
        let shadow_on = |way: DVec2| match (a.shadow(way), b.shadow(way)) {
            (a, b) if self.shows_shapes() => a.union(b),
            (a, b) => Interval::around([a.min - b.max, a.max - b.min, 0.0]),
        };
        let view = sketch.view.grown(-AXIS_ROOM * sketch.point);
        let below = way.perp() * way.perp().dot(-sketch.up - 0.05 * DVec2::X).signum();
        let [(usual, overrun), (other, other_overrun)] = [below, -below].map(|down| {
            let axis = Axis::lit_along(sketch, way, down, &shadow_on);
            let past_edge = |position: f64| {
                clip::line(axis.at(position), down, view).map_or(0.0, |inside| -inside.max)
            };
            (axis, past_edge(stretch.min).max(past_edge(stretch.max)).max(0.0) / sketch.point)
        });
        let (axis, overrun) = if overrun > other_overrun + AXIS_ROOM / 2.0 {
            (other, other_overrun)
        } else {
            (usual, overrun)
        };
        axis.lowered(-overrun.min(AXIS_ROOM))
    }

    /// A direction on its own, for a question about it.
    pub fn direction(&self, way: DVec2, sketch: &mut Sketch) {
        let from = if self.shows_shapes() { self.stage.placed()[0].origin() } else { DVec2::ZERO };
        let tip = from + way * 56.0 * sketch.point;
        sketch.arrow(from, tip).size(2.5).tag("n");
        sketch.label(tip, way, "n").size(16.0).tag("n");
    }
}

/// A gap on one side only. Where it is negative, A − B reaches that far past the origin.
pub fn gap_or_reach(words: &Words, gap: f64) -> Rich {
    match Verdict::from_gap(gap) {
        Verdict::Overlapping => say!(words, "difference-reach", size = words.gap_size(gap)),
        _ => words.gap(gap),
    }
}

#[cfg(test)]
mod tests;
