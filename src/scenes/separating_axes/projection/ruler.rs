//! An axis through the origin, marked off in units, with a knob that turns it.

use glam::DVec2;

use super::ANGLE;
use crate::figure::{Area, Axis, Grip, LabelStyle, Layer, Sketch, clip};
use crate::geometry::{Interval, Placed};
use crate::words::{Role, Words};

/// Marks are at least this many points apart.
const LEAST_SPACING: f64 = 34.0;

/// The axis as light travelling along `down` meets it, wide enough for the shape and the origin.
pub fn through_origin(sketch: &Sketch, direction: DVec2, down: DVec2, shape: Placed<'_>) -> Axis {
    let axis =
        Axis::lit_along(sketch, direction, down, &|way| shape.shadow(way).union(Interval::at(0.0)));
    axis.lowered(-axis.at(0.0).dot(down) / sketch.point)
}

pub fn draw(sketch: &mut Sketch, words: &Words, axis: Axis) {
    let point = sketch.point;
    let Some(seen) = clip::line(DVec2::ZERO, axis.direction, sketch.view) else { return };
    sketch.rule(DVec2::ZERO, axis.direction).size(1.5);
    let power = 10_f64.powf((LEAST_SPACING * point).log10().floor());
    let unit = [1.0, 2.0, 5.0]
        .into_iter()
        .map(|times| times * power)
        .find(|unit| *unit >= LEAST_SPACING * point)
        .unwrap_or(10.0 * power);
    let unit = if (0.2..1.0).contains(&unit) { 1.0 } else { unit };
    for count in (seen.min / unit).ceil() as i64..=(seen.max / unit).floor() as i64 {
        let at = axis.at(count as f64 * unit);
        sketch
            .line([at - axis.down * 4.0 * point, at + axis.down * 6.0 * point])
            .size(1.2)
            .unframed();
        let label = sketch.label(
            at + axis.down * 3.0 * point,
            axis.down,
            words.short(count as f64 * unit, 6),
        );
        label.role(Role::Muted).size(12.0).style(LabelStyle::Note).unframed();
    }
}

/// The axis can be turned by its knob, or by any part of its line.
pub fn add_knob(sketch: &mut Sketch, axis: Axis) {
    let point = sketch.point;
    let Some(seen) = clip::line(DVec2::ZERO, axis.direction, sketch.view) else { return };
    let grip = Grip::Dial { setting: ANGLE, centre: DVec2::ZERO };
    let side = axis.down * 7.0 * point;
    let [from, to] = [seen.min, seen.max].map(|end| axis.at(end));
    sketch.handle(grip, Area::Inside(vec![from - side, to - side, to + side, from + side]));
    if let Some(inside) = clip::line(DVec2::ZERO, axis.direction, sketch.view.grown(-40.0 * point))
    {
        let first = sketch.marks.len();
        sketch.knob(axis.at(inside.max), grip, Role::Ink);
        // The knob follows the view, so the view must not follow the knob.
        for mark in &mut sketch.marks[first..] {
            mark.layer(Layer::Handle).unframed();
        }
    }
}
