//! Cutting lines and polygons to size, in full precision, before they become screen coordinates.

use glam::DVec2;

use crate::geometry::{Aabb, Interval};

/// The values of t for which `start + t × direction` is in the box, if any.
pub fn line(start: DVec2, direction: DVec2, within: Aabb) -> Option<Interval> {
    let mut inside = Interval { min: f64::NEG_INFINITY, max: f64::INFINITY };
    for axis in 0..2 {
        let sides = [within.min[axis] - start[axis], within.max[axis] - start[axis]];
        if direction[axis] != 0.0 {
            let slab = Interval::around(sides.map(|side| side / direction[axis]));
            inside = Interval { min: inside.min.max(slab.min), max: inside.max.min(slab.max) };
        } else if sides[0] > 0.0 || sides[1] < 0.0 {
            return None;
        }
    }
    (inside.min <= inside.max).then_some(inside)
}

/// The fractions of the way from `start` to `end` that are in the box, if any.
pub fn segment(start: DVec2, end: DVec2, within: Aabb) -> Option<Interval> {
    let Interval { min, max } = line(start, end - start, within)?;
    (min <= 1.0 && max >= 0.0).then(|| Interval { min: min.max(0.0), max: max.min(1.0) })
}

/// The part of a convex polygon whose dot product with `normal` is at most `limit`.
pub fn half_plane(polygon: &[DVec2], normal: DVec2, limit: f64) -> Vec<DVec2> {
    let mut kept = Vec::new();
    for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        let [here, next] = [from, to].map(|point| point.dot(normal) - limit);
        if here <= 0.0 {
            kept.push(from);
        }
        if here * next < 0.0 {
            kept.push(from.lerp(to, here / (here - next)));
        }
    }
    kept
}

pub fn convex(polygon: Vec<DVec2>, within: Aabb) -> Vec<DVec2> {
    if polygon.iter().all(|&point| within.contains(point)) {
        return polygon;
    }
    let Aabb { min, max } = within;
    [(DVec2::X, max.x), (DVec2::Y, max.y), (-DVec2::X, -min.x), (-DVec2::Y, -min.y)]
        .into_iter()
        .fold(polygon, |kept, (normal, limit)| half_plane(&kept, normal, limit))
}

#[cfg(test)]
mod tests {
    use glam::dvec2;

    use super::*;

    const UNIT: Aabb = Aabb { min: DVec2::ZERO, max: DVec2::ONE };

    #[test]
    fn a_segment_keeps_its_middle() {
        let kept = segment(dvec2(-1.0, 0.5), dvec2(3.0, 0.5), UNIT);
        assert_eq!(kept, Some(Interval { min: 0.25, max: 0.5 }));
        assert_eq!(segment(dvec2(-1.0, 2.0), dvec2(3.0, 2.0), UNIT), None);
    }

    #[test]
    fn a_huge_triangle_becomes_the_box() {
        let kept = convex(vec![dvec2(-64.0, -64.0), dvec2(64.0, -64.0), dvec2(0.0, 64.0)], UNIT);
        let bounds = Aabb::around(kept);
        assert!(bounds.min.length() < 1e-12 && bounds.max.distance(DVec2::ONE) < 1e-12);
    }
}
