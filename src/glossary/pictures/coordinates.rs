use glam::{DVec2, dvec2};

use super::{A, B, BOX, Ruler};
use super::{axes, bar, body, box_round, ghost, guide, measure, placed, symbol};
use crate::figure::Sketch;
use crate::geometry::unit_vector;
use crate::words::Role;

pub fn origin(sketch: &mut Sketch) {
    let origin = dvec2(-10.0, -12.0);
    axes(sketch, origin, dvec2(100.0, 58.0), 0.0, Role::Muted);
    let behind = [origin - dvec2(86.0, 0.0), origin, origin - dvec2(0.0, 44.0)];
    sketch.line(behind).role(Role::Muted).size(1.3);
    sketch.dot(origin).role(A).size(12.0).fade(0.18);
    sketch.dot(origin).role(A).size(5.0);
    symbol(sketch, origin + dvec2(18.0, 17.0), "O", A);
}

/// The same box and point serve both kinds of coordinates.
fn measured_from(sketch: &mut Sketch, origin: DVec2, degrees: f64, role: Role) {
    let corners = placed(BOX, BOX_CENTRE, 42.0, BOX_TURN);
    body(sketch, &corners, A);
    let point = placed(&[[0.68, 0.42]], BOX_CENTRE, 42.0, BOX_TURN)[0];
    for degrees in [degrees, degrees + 90.0] {
        let ruler = Ruler { zero: origin, along: unit_vector(degrees) };
        guide(sketch, [point, ruler.foot(point)], role);
    }
    sketch.dot(point).role(B);
    sketch.dot(origin).role(role).size(3.0);
}

const WORLD_ORIGIN: DVec2 = dvec2(-98.0, -54.0);
const WORLD_AXES: DVec2 = dvec2(192.0, 102.0);
const BOX_CENTRE: DVec2 = dvec2(6.0, -2.0);
const BOX_TURN: f64 = 24.0;

pub fn local(sketch: &mut Sketch) {
    sketch.faded(0.4, |sketch| axes(sketch, WORLD_ORIGIN, WORLD_AXES, 0.0, Role::Muted));
    axes(sketch, BOX_CENTRE, dvec2(76.0, 54.0), BOX_TURN, Role::Ink);
    measured_from(sketch, BOX_CENTRE, BOX_TURN, Role::Ink);
}

pub fn world(sketch: &mut Sketch) {
    axes(sketch, WORLD_ORIGIN, WORLD_AXES, 0.0, Role::Ink);
    measured_from(sketch, WORLD_ORIGIN, 0.0, Role::Ink);
}

/// A shape before and after a matrix.
fn transformed() -> [Vec<DVec2>; 2] {
    [placed(BOX, dvec2(-80.0, 0.0), 24.0, 0.0), placed(BOX, dvec2(66.0, 4.0), 35.0, 35.0)]
}

pub fn matrix(sketch: &mut Sketch) {
    let [before, after] = transformed();
    ghost(sketch, &before, A);
    body(sketch, &after, A);
    sketch.arrow(dvec2(-44.0, 0.0), dvec2(16.0, 0.0));
    symbol(sketch, dvec2(-16.0, 14.0), "M", Role::Ink);
}

pub fn inverse(sketch: &mut Sketch) {
    let [before, after] = transformed();
    body(sketch, &before, A);
    ghost(sketch, &after, A);
    sketch.arrow(dvec2(-44.0, 16.0), dvec2(16.0, 16.0)).role(Role::Muted).size(1.3);
    symbol(sketch, dvec2(-16.0, 29.0), "M", Role::Muted);
    sketch.arrow(dvec2(16.0, -8.0), dvec2(-44.0, -8.0)).size(2.4);
    symbol(sketch, dvec2(-11.0, -23.0), "M⁻¹", Role::Ink);
}

pub fn clamp(sketch: &mut Sketch) {
    let ruler = Ruler::drawn(sketch, dvec2(0.0, -28.0), 0.0, [-106.0, 106.0]);
    let range = 44.0;
    bar(sketch, [ruler.at(-range, 0.0), ruler.at(range, 0.0)], A);
    symbol(sketch, ruler.at(-range, -16.0), "min", A);
    symbol(sketch, ruler.at(range, -16.0), "max", A);
    for number in [-92.0_f64, 10.0, 84.0] {
        let [from, to] = [ruler.at(number, 66.0), ruler.at(number.clamp(-range, range), 0.0)];
        sketch.arrow(from, to + (from - to).normalize() * 7.0).role(B).size(1.5);
        sketch.dot(from).role(B).hollow();
        sketch.dot(to).role(B).size(4.5);
    }
}

pub fn float(sketch: &mut Sketch) {
    let ruler = Ruler::drawn(sketch, dvec2(0.0, -24.0), 0.0, [-106.0, 106.0]);
    for float in -2..=2 {
        sketch.dot(ruler.at(46.0 * f64::from(float), 0.0)).role(A).size(4.5);
    }
    // A tenth lies two fifths of a spacing below its float.
    let wanted = ruler.at(-0.4 * 46.0, 48.0);
    guide(sketch, [wanted, ruler.foot(wanted)], B);
    sketch.arrow(wanted, ruler.at(-2.5, 7.0)).role(B).size(1.5);
    sketch.dot(wanted).role(B).hollow();
    symbol(sketch, wanted + dvec2(0.0, 15.0), "1/10", B);
}

pub fn tolerance(sketch: &mut Sketch) {
    let ruler = Ruler::drawn(sketch, dvec2(0.0, -14.0), 0.0, [-106.0, 106.0]);
    let reach = 36.0;
    let band = box_round(&[ruler.at(-reach, 0.0), ruler.at(reach, 48.0)]);
    sketch.fill(band).role(Role::Touch).fade(0.14);
    bar(sketch, [ruler.at(-reach, 0.0), ruler.at(reach, 0.0)], Role::Touch);
    measure(sketch, [ruler.at(-reach, 16.0), ruler.at(reach, 16.0)], Role::Touch);
    symbol(sketch, ruler.at(0.0, 32.0), "≈ 0", Role::Touch);
    symbol(sketch, ruler.at(-72.0, 18.0), "< 0", Role::Overlap);
    symbol(sketch, ruler.at(72.0, 18.0), "> 0", Role::Gap);
    for (position, name) in [(-reach, "−ε"), (0.0, "0"), (reach, "ε")] {
        ruler.tick(sketch, position);
        symbol(sketch, ruler.at(position, -16.0), name, Role::Ink);
    }
}
