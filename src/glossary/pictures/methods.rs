use glam::{DVec2, dvec2};

use super::{A, B, BOX, PENTAGON, TRIANGLE};
use super::{body, box_round, disk, farthest, ghost, guide, placed, symbol};
use crate::figure::{Layer, Sketch};
use crate::geometry::unit_vector;
use crate::words::Role;

/// No origin is shown, since the lesson begins by asking where that is.
pub fn minkowski_difference(sketch: &mut Sketch) {
    let (a, b) = (placed(BOX, DVec2::ZERO, 20.0, 0.0), placed(TRIANGLE, DVec2::ZERO, 22.0, 0.0));
    let ways = (0..72).map(|step| unit_vector(1.0 + 5.0 * f64::from(step)));
    let mut difference: Vec<DVec2> =
        ways.map(|way| farthest(&a, way) - farthest(&b, -way)).collect();
    difference.dedup();
    let first = difference[0];
    difference.pop_if(|last| *last == first);
    let parts = [(a, -92.0, A, "A"), (b, -28.0, B, "B"), (difference, 68.0, Role::Touch, "A − B")];
    for (corners, x, role, name) in parts {
        let moved: Vec<DVec2> = corners.iter().map(|&corner| corner + DVec2::X * x).collect();
        body(sketch, &moved, role);
        symbol(sketch, dvec2(x, if role == B { -3.0 } else { 0.0 }), name, role);
    }
    symbol(sketch, dvec2(-57.0, 0.0), "−", Role::Ink);
    symbol(sketch, dvec2(8.0, 0.0), "=", Role::Ink);
}

pub fn support_point(sketch: &mut Sketch) {
    let (centre, way) = (dvec2(-34.0, -4.0), unit_vector(16.0));
    let corners = placed(PENTAGON, centre, 50.0, 8.0);
    let support = farthest(&corners, way);
    body(sketch, &corners, A);
    guide(sketch, [-66.0, 42.0].map(|side| support + way.perp() * side), Role::Ink);
    sketch.dot(support).role(B).size(12.0).fade(0.18);
    sketch.dot(support).role(B).size(5.5);
    let tail = dvec2(46.0, -10.0);
    sketch.arrow(tail, tail + way * 50.0).size(2.4);
    symbol(sketch, tail + way * 22.0 + way.perp() * 13.0, "n", Role::Ink);
}

pub fn simplex(sketch: &mut Sketch) {
    let segment = [dvec2(-52.0, -30.0), dvec2(-14.0, 32.0)];
    let triangle = placed(TRIANGLE, dvec2(58.0, -4.0), 40.0, 4.0);
    sketch.line(segment).role(A).size(2.0);
    body(sketch, &triangle, A);
    for corner in [dvec2(-92.0, 0.0)].into_iter().chain(segment).chain(triangle) {
        sketch.dot(corner).role(A).size(4.5);
    }
}

pub fn tunnelling(sketch: &mut Sketch) {
    body(sketch, &box_round(&[dvec2(24.0, -52.0), dvec2(38.0, 52.0)]), B);
    let at = |frame: i32| dvec2(-92.0 + 82.0 * f64::from(frame), -10.0);
    for frame in 0..2 {
        ghost(sketch, &disk(sketch, at(frame), 11.0), A);
        let [from, to] = [at(frame) + DVec2::X * 15.0, at(frame + 1) - DVec2::X * 15.0];
        sketch.arrow(from, to).role(A).size(1.5);
    }
    body(sketch, &disk(sketch, at(2), 11.0), A);
    for frame in 0..3 {
        symbol(sketch, at(frame) + DVec2::Y * 25.0, &(frame + 1).to_string(), Role::Muted);
    }
}

pub fn slab(sketch: &mut Sketch) {
    let corners = placed(BOX, DVec2::ZERO, 40.0, 0.0);
    let strip = box_round(&[dvec2(corners[0].x, -68.0), dvec2(corners[1].x, 68.0)]);
    sketch.fill(strip).role(Role::Light).fade(0.25).layer(Layer::Light);
    for (x, name, side) in [(corners[0].x, "min.x", -1.0), (corners[1].x, "max.x", 1.0)] {
        guide(sketch, [dvec2(x, -68.0), dvec2(x, 68.0)], Role::Ink);
        symbol(sketch, dvec2(x + 28.0 * side, -48.0), name, Role::Muted);
    }
    body(sketch, &corners, B);
}

pub fn broad_phase(sketch: &mut Sketch) {
    let crowd = [
        (placed(TRIANGLE, dvec2(-14.0, -10.0), 27.0, 10.0), A),
        (placed(PENTAGON, dvec2(16.0, 10.0), 25.0, 0.0), B),
        (placed(PENTAGON, dvec2(-84.0, 30.0), 19.0, 20.0), Role::Muted),
        (disk(sketch, dvec2(-76.0, -36.0), 15.0), Role::Muted),
        (placed(TRIANGLE, dvec2(84.0, 34.0), 19.0, -20.0), Role::Muted),
        (placed(BOX, dvec2(80.0, -32.0), 18.0, 30.0), Role::Muted),
    ];
    for (corners, role) in crowd {
        let is_kept = role != Role::Muted;
        sketch.faded(if is_kept { 1.0 } else { 0.5 }, |sketch| {
            body(sketch, &corners, role);
            let outline = sketch.outline(box_round(&corners)).size(1.0);
            if is_kept {
                outline.role(Role::Overlap).size(2.0)
            } else {
                outline.role(role).dashed()
            };
        });
    }
}
