//! Integer geometry, with no rounding and no tolerance: the judge for shapes on a grid.

use glam::{DVec2, I64Vec2};

pub type Segment = [I64Vec2; 2];

pub fn whole(points: &[DVec2]) -> Vec<I64Vec2> {
    assert!(points.iter().all(|point| *point == point.round()), "off the grid: {points:?}");
    points.iter().map(DVec2::as_i64vec2).collect()
}

pub fn edges(polygon: &[I64Vec2]) -> impl Iterator<Item = Segment> + Clone {
    (0..polygon.len()).map(|index| [polygon[index], polygon[(index + 1) % polygon.len()]])
}

pub fn side([from, to]: Segment, point: I64Vec2) -> i64 {
    (to - from).perp_dot(point - from)
}

pub fn double_area(polygon: &[I64Vec2]) -> i64 {
    edges(polygon).map(|[from, to]| from.perp_dot(to)).sum()
}

pub fn lies_on([from, to]: Segment, point: I64Vec2) -> bool {
    side([from, to], point) == 0 && (from - point).dot(to - point) <= 0
}

pub fn meet(one: Segment, other: Segment) -> bool {
    let straddles = |line: Segment, [p, q]: Segment| side(line, p) * side(line, q) < 0;
    let ends_on = |line: Segment, ends: Segment| ends.iter().any(|&end| lies_on(line, end));
    (straddles(one, other) && straddles(other, one)) || ends_on(one, other) || ends_on(other, one)
}

/// For a point that is not on the outline: whether a ray to the right crosses it an odd number of
/// times.
pub fn encloses(polygon: &[I64Vec2], point: I64Vec2) -> bool {
    let crosses = |&[from, to]: &Segment| {
        (from.y > point.y) != (to.y > point.y) && (side([from, to], point) > 0) == (to.y > from.y)
    };
    edges(polygon).filter(crosses).count() % 2 == 1
}

/// The least overlap of two convex counter-clockwise polygons over all edge normals. Its sign is
/// exact, and negative when they are apart.
pub fn depth(a: &[I64Vec2], b: &[I64Vec2]) -> f64 {
    let least_into = |polygon: &[I64Vec2], other: &[I64Vec2]| {
        let into = |edge: Segment| {
            let deepest = other.iter().map(|&point| side(edge, point)).max().unwrap();
            deepest as f64 / (edge[1] - edge[0]).as_dvec2().length()
        };
        edges(polygon).map(into).fold(f64::INFINITY, f64::min)
    };
    least_into(a, b).min(least_into(b, a))
}
