//! Two panes for two convex shapes: the shapes themselves, and A − B with the origin.
//! Each method draws one thing as it appears in the pane at hand.

use glam::DVec2;

use super::{Setup, Stage};
use crate::collide::gjk::{Corner, PRECISION, support};
use crate::collide::trace::Silent;
use crate::collide::{Verdict, minkowski};
use crate::figure::{Axis, Lane, Layer, Sketch};
use crate::geometry::{Aabb, Interval, Placed, Shape};
use crate::lesson::Scene;
use crate::words::{Rich, Role, Words};

pub const PANES: usize = 2;
/// Points that framing keeps free round the figure, for an axis.
const AXIS_ROOM: f64 = 22.0;

pub fn are_convex(scene: &Scene, a: usize, b: usize) -> bool {
    a != b && [a, b].iter().all(|&body| scene.bodies[body].shape.is_convex())
}

/// "A − B".
pub fn name(setup: &Setup) -> Rich {
    let [a, b] = setup.names();
    rich![a, " − ", b].bold()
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
    /// Draws what every step shows: the shapes, or the origin.
    fn begin(stage: Stage<'a>, sketch: &mut Sketch) -> Self {
        let (pane, [a, b]) = (Self { stage }, stage.placed().map(Placed::bounds));
        let with_origin = Aabb::around([a.min - b.max, a.max - b.min, DVec2::ZERO]);
        // Frames of one size give both panes one scale, so that equal vectors look equal.
        let centre = if pane.shows_shapes() { a.union(b).centre() } else { with_origin.centre() };
        let frame = Aabb::centred(centre, with_origin.size()).grown(AXIS_ROOM * sketch.point);
        sketch.line([frame.min, frame.max]).fade(0.0);
        if pane.shows_shapes() {
            sketch.title = say!(stage.words, "difference-shapes");
            stage.draw_bodies(sketch);
        } else {
            sketch.title = name(&stage);
            sketch.dot(DVec2::ZERO).size(7.0).hollow().layer(Layer::Handle).tag("origin");
            sketch.dot(DVec2::ZERO).size(3.0).layer(Layer::Handle);
            let label = sketch.label(
                DVec2::ZERO,
                -with_origin.centre() - 1e-9 * sketch.up,
                stage.words.text("difference-origin"),
            );
            label.size(13.0).tag("origin");
        }
        pane
    }

    /// Keeps all that `draw` adds out of the framing, which would give the panes different scales.
    pub fn draw(stage: Stage<'a>, sketch: &mut Sketch, draw: impl FnOnce(&Self, &mut Sketch)) {
        let first = sketch.marks.len();
        draw(&Self::begin(stage, sketch), sketch);
        sketch.marks[first + 1..].iter_mut().for_each(|mark| mark.framed = false);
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
        sketch.fill(outline.clone()).role(Role::Paper).layer(Layer::BodyBacking);
        sketch.fill(outline.clone()).role(Role::Muted).fade(0.1);
        sketch.outline(outline).role(Role::Muted).layer(Layer::Outline);
    }

    /// A simplex or a polytope.
    pub fn polygon(&self, corners: &[Corner], sketch: &mut Sketch) {
        for (points, role) in self.places(corners) {
            if role == Role::Ink {
                sketch.fill(points.clone()).role(Role::Light).fade(0.4);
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
        let (words, shapes) = (self.stage.words, self.stage.placed());
        let [back, front] = [-way, way].map(|way| support(shapes[0], shapes[1], way));
        let (axis, ends) = if self.shows_shapes() {
            let axis = Axis::beside(sketch, way, &shapes);
            for (which, lane) in [Lane::Near, Lane::Far].into_iter().enumerate() {
                axis.shadow(sketch, shapes[which], self.stage.roles()[which], lane, fallen);
            }
            (axis, [front.on_a, front.on_b])
        } else {
            let [left, right] =
                [way.perp(), -way.perp()].map(|way| support(shapes[0], shapes[1], way).point);
            let axis = Axis::beside_points(
                sketch,
                way,
                &[back.point, front.point, left, right, DVec2::ZERO],
            );
            axis.shadow_between(sketch, [back.point, front.point], Role::Muted, Lane::Near, fallen);
            axis.drop(sketch, DVec2::ZERO, Role::Ink, Lane::Far, fallen).fade(fallen).tag("origin");
            (axis, [front.point, DVec2::ZERO])
        };
        sketch.faded(fallen, |sketch| axis.draw(sketch, Rich::from("n").tag("n")));
        let gap = -front.point.dot(way);
        let role =
            if back.point.dot(way) > 0.0 { Role::Muted } else { Verdict::from_gap(gap).into() };
        let stretch = Interval::around(ends.map(|end| end.dot(way)));
        sketch.faded(measured, |sketch| {
            axis.measure(sketch, stretch, role, gap_or_reach(words, gap), "gap".into())
        });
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
