//! The shadows on a search direction, in either pane.

use glam::DVec2;

use super::gap_or_reach;
use super::pane::{AXIS_ROOM, Pane};
use crate::collide::Verdict;
use crate::figure::{Axis, Lane, Sketch, clip};
use crate::geometry::Interval;
use crate::taught::gjk::Corner;
use crate::words::{Rich, Role, Words};

impl Pane<'_> {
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
        let (words, shapes) = (self.context.words, self.context.placed());
        let [back, front] = [-way, way].map(|way| Corner::farthest(shapes[0], shapes[1], way));
        let ends =
            if self.shows_shapes() { [front.on_a, front.on_b] } else { [front.point, DVec2::ZERO] };
        let stretch = Interval::around(ends.map(|end| end.dot(way)));
        let axis = self.axis(way, stretch, sketch);
        if self.shows_shapes() {
            sketch.faded(fallen, |sketch| axis.light(sketch));
            for (which, lane) in [Lane::Near, Lane::Far].into_iter().enumerate() {
                axis.shadow(sketch, shapes[which], self.context.roles()[which], lane, fallen);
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
        let [a, b] = self.context.placed();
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
}
