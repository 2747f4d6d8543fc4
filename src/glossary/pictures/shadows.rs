use glam::{DVec2, dvec2};

use super::{A, B, BOX, PENTAGON, Ruler, TRIANGLE};
use super::{body, disk, ghost, guide, measure, placed, symbol};
use crate::figure::Sketch;
use crate::words::Role;

pub fn axis(sketch: &mut Sketch) {
    let ruler = Ruler::drawn(sketch, dvec2(-20.0, -6.0), 20.0, [-88.0, 128.0]);
    for (units, number) in (-2..).map(f64::from).zip(["−2", "−1", "0", "1", "2", "3"]) {
        ruler.tick(sketch, units * 38.0);
        symbol(sketch, ruler.at(units * 38.0, -16.0), number, Role::Muted);
    }
    sketch.arrow(ruler.zero, ruler.at(38.0, 0.0)).role(A).size(3.0);
    sketch.dot(ruler.zero).size(3.5);
    symbol(sketch, ruler.at(18.0, 15.0), "n", A);
}

pub fn projection(sketch: &mut Sketch) {
    let ruler = Ruler::drawn(sketch, dvec2(0.0, -32.0), 12.0, [-102.0, 102.0]);
    for (point, role, name) in [(ruler.at(-38.0, 76.0), A, "P"), (ruler.at(52.0, 48.0), B, "Q")] {
        let foot = ruler.project(sketch, point, role);
        sketch.dot(point).role(role).size(5.0);
        sketch.dot(foot).role(role).hollow();
        symbol(sketch, point + dvec2(14.0, 5.0), name, role);
        symbol(sketch, foot + dvec2(5.0, -15.0), &format!("{name}′"), role);
    }
}

pub fn shadow(sketch: &mut Sketch) {
    let ruler = Ruler::drawn(sketch, dvec2(0.0, -42.0), 0.0, [-100.0, 100.0]);
    ruler.light(sketch, 100.0, 102.0);
    let ends = ruler.cast(sketch, &placed(PENTAGON, dvec2(0.0, 2.0), 34.0, 20.0), A);
    for (end, name) in ends.into_iter().zip(["min", "max"]) {
        symbol(sketch, end - dvec2(0.0, 13.0), name, A);
    }
}

pub fn gap(sketch: &mut Sketch) {
    let ruler = Ruler::drawn(sketch, dvec2(0.0, -40.0), 0.0, [-106.0, 106.0]);
    let [_, from] = ruler.cast(sketch, &placed(TRIANGLE, dvec2(-60.0, 14.0), 36.0, 8.0), A);
    let [to, _] = ruler.cast(sketch, &placed(PENTAGON, dvec2(60.0, 18.0), 33.0, 10.0), B);
    sketch.line([from, to]).role(Role::Gap).size(3.0);
    measure(sketch, [from, to].map(|end| end - DVec2::Y * 12.0), Role::Gap);
}

pub fn separating_axis(sketch: &mut Sketch) {
    let ruler = Ruler::drawn(sketch, dvec2(8.0, -44.0), 10.0, [-92.0, 92.0]);
    ruler.light(sketch, 92.0, 94.0);
    let [_, from] = ruler.cast(sketch, &placed(TRIANGLE, ruler.at(-46.0, 40.0), 29.0, 22.0), A);
    let [to, _] = ruler.cast(sketch, &placed(PENTAGON, ruler.at(44.0, 42.0), 27.0, 20.0), B);
    sketch.line([from, to]).role(Role::Gap).size(3.0);
    let middle = from.lerp(to, 0.5);
    guide(sketch, [-10.0, 68.0].map(|up| middle + ruler.along.perp() * up), Role::Gap);
}

pub fn depth(sketch: &mut Sketch) {
    let wall = placed(BOX, dvec2(-44.0, 0.0), 62.0, 0.0);
    let (face, radius, depth) = (wall[1].x, 36.0, 34.0);
    let [sunk, freed] = [face + radius - depth, face + radius].map(|x| dvec2(x, 0.0));
    body(sketch, &wall, B);
    body(sketch, &disk(sketch, sunk, radius), A);
    ghost(sketch, &disk(sketch, freed, radius), A);
    measure(sketch, [dvec2(face - depth, 0.0), dvec2(face, 0.0)], Role::Overlap);
}
