use glam::{DVec2, dvec2};

use super::{A, B, PENTAGON, Ruler, bar, body, placed, symbol};
use crate::figure::{Layer, Sketch};
use crate::geometry;
use crate::words::Role;

pub fn unit_vector(sketch: &mut Sketch) {
    let (start, way, unit) = (dvec2(-42.0, -4.0), geometry::unit_vector(20.0), 50.0);
    sketch.circle(start, unit).role(Role::Muted).size(1.0).dashed();
    sketch.arrow(start, start + way * 135.0).role(Role::Muted).size(1.3).fade(0.7);
    sketch.arrow(start, start + way * unit).role(A).size(3.0);
    sketch.dot(start).size(3.0);
    symbol(sketch, start + way * 22.0 + way.perp() * 13.0, "1", A);
    symbol(sketch, start + way * 115.0 - way.perp() * 13.0, "v", Role::Muted);
}

pub fn normal(sketch: &mut Sketch) {
    let corners = placed(PENTAGON, dvec2(-22.0, -6.0), 50.0, -14.0);
    let (middle, edge) = (corners[2].lerp(corners[3], 0.5), corners[3] - corners[2]);
    let outwards = -edge.perp().normalize();
    body(sketch, &corners, A);
    sketch.line([corners[2], corners[3]]).size(3.5);
    sketch.arrow(middle, middle + outwards * 48.0).size(2.4);
    sketch.right_angle(middle, [edge, outwards * 9.0]);
    symbol(sketch, middle + outwards * 58.0, "n", Role::Ink);
}

pub fn dot_product(sketch: &mut Sketch) {
    let ruler = Ruler::drawn(sketch, dvec2(-76.0, -38.0), 8.0, [-24.0, 180.0]);
    let tip = ruler.at(138.0, 66.0);
    let foot = ruler.project(sketch, tip, A);
    let below = -ruler.along.perp() * 6.0;
    bar(sketch, [ruler.zero + below, foot + below], A);
    sketch.arrow(ruler.zero, tip).role(A).size(2.4);
    sketch.arrow(ruler.zero, ruler.at(62.0, 0.0)).size(2.4);
    sketch.dot(ruler.zero).size(3.0);
    symbol(sketch, ruler.at(70.0, 48.0), "v", A);
    symbol(sketch, ruler.at(64.0, 13.0), "n", Role::Ink);
    symbol(sketch, ruler.at(84.0, -20.0), "v · n", A);
}

pub fn cross_product(sketch: &mut Sketch) {
    let (start, e, v) = (dvec2(-84.0, -42.0), dvec2(124.0, 12.0), dvec2(44.0, 76.0));
    let area = [DVec2::ZERO, e, e + v, v].map(|corner| start + corner);
    sketch.fill(area).role(Role::Light).fade(0.25).layer(Layer::Light);
    sketch.line(area[1..].to_vec()).role(Role::Muted).size(1.0).dashed();
    sketch.arrow(start, start + e).role(A).size(2.4);
    sketch.arrow(start, start + v).role(B).size(2.4);
    sketch.dot(start).size(3.0);
    symbol(sketch, start + e / 2.0 - dvec2(0.0, 12.0), "e", A);
    symbol(sketch, start + v / 2.0 + dvec2(-12.0, 6.0), "v", B);
    symbol(sketch, start + (e + v) / 2.0, "e × v", Role::Ink);
}
