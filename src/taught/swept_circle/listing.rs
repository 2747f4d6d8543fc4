//! A moving circle against a polygon. Grow the polygon by the
//! radius r, and the circle shrinks to a point: edges move out,
//! corners become round, and the centre's path is a ray.
//! Time runs from 0 to 1.
//!
//! A polygon is convex: a list of its corners, counter-clockwise.

use glam::DVec2;

use crate::geometry::TOLERANCE;
use crate::taught::circle_polygon::listing::circle_hits_polygon;
use crate::taught::{Silent, Trace};

steps! {
    /// Whether the shapes meet before any motion.
    Start(bool),
    /// With the time and normal of its hit, which may come after the frame's end, or never.
    Edge([DVec2; 2], (f64, DVec2)),
    Corner(DVec2, (f64, DVec2)),
    Answer,
}

/// When the circle meets the wall, and the normal there.
pub fn sweep_circle(
    centre: DVec2, r: f64, motion: DVec2, wall: &[DVec2],
    trace: &mut impl Trace<Step>,
) -> Option<(f64, DVec2)> {
    if circle_hits_polygon(centre, r, wall, &mut Silent) { // @Start
        note!(trace, Step::Start(true));
        return Some((0.0, DVec2::ZERO)); // No side is crossed. // @Start.end
    }
    note!(trace, Step::Start(false));
    let r = r + TOLERANCE; // A graze counts.
    let mut hits = Vec::new();
    for (i, &u) in wall.iter().enumerate() {
        let v = wall[(i + 1) % wall.len()]; // @Edge
        hits.push(hit_on_edge(centre, r, motion, u, v)); // @Edge
        note!(trace, Step::Edge([u, v], hits[i]), i, u, v);
    }
    for &corner in wall {
        hits.push(hit_on_corner(centre, r, motion, corner)); // @Corner
        note!(trace, Step::Corner(corner, hits[hits.len() - 1]), corner);
    }
    hits.sort_by(|one, other| one.0.total_cmp(&other.0)); // @Answer
    let (time, normal) = hits[0]; // @Answer
    note!(trace, Step::Answer, time, normal);
    if time <= 1.0 { Some((time, normal)) } else { None } // @Answer
}

/// The centre's ray against edge u to v, moved out by r.
fn hit_on_edge(
    centre: DVec2, r: f64, motion: DVec2, u: DVec2, v: DVec2,
) -> (f64, DVec2) {
    let edge = v - u;
    let outward = DVec2::new(edge.y, -edge.x);
    let normal = outward.normalize_or(DVec2::ZERO);
    let height = (centre - u).dot(normal);
    let closing = -motion.dot(normal);
    if height <= 0.0 || closing <= 0.0 {
        return NO_HIT; // It does not come from outside.
    }
    let time = (height - r).max(0.0) / closing;
    let at = centre + motion * time;
    if (at - u).dot(edge) < 0.0 || (at - v).dot(edge) > 0.0 {
        return NO_HIT; // It passes beyond an end.
    }
    (time, normal)
}

/// The centre's ray against a circle round a corner.
fn hit_on_corner(
    centre: DVec2, r: f64, motion: DVec2, corner: DVec2,
) -> (f64, DVec2) {
    // With no motion, nothing is ahead.
    let way = motion.normalize_or(DVec2::ZERO);
    let ahead = way.dot(corner - centre);
    let aside = way.perp_dot(corner - centre);
    if ahead <= 0.0 || aside.abs() > r {
        return NO_HIT;
    }
    let early = (r * r - aside * aside).sqrt();
    let time = (ahead - early).max(0.0) / motion.length();
    let at = centre + motion * time;
    (time, (at - corner).normalize_or(-way))
}

/// Later than any real hit.
const NO_HIT: (f64, DVec2) = (f64::INFINITY, DVec2::ZERO);
