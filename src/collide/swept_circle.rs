//! A moving circle against a polygon. Grow the polygon by the radius, and the circle shrinks to a
//! point: edges move out, corners become round, and the centre's path is a ray.
//!
//! The polygon is convex: its corners in world coordinates, counter-clockwise.

use glam::DVec2;

use super::circle_polygon;
use super::impact::Impact;
use super::trace::{Silent, Trace};
use crate::geometry::{Circle, TOLERANCE, edges_of};

/// A hit on one edge or corner may come after the frame's end.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// Whether the shapes meet before any motion.
    Start(bool),
    Edge([DVec2; 2], Option<Impact>),
    Corner(DVec2, Option<Impact>),
    Answer,
}

/// Slides the ball by t × motion, from t = 0 to 1.
pub fn test(
    mut ball: Circle,
    motion: DVec2,
    wall: &[DVec2],
    trace: &mut impl Trace<Step>,
) -> Option<Impact> {
    let start = circle_polygon::test(ball, wall, &mut Silent);
    trace.note(Step::Start(start.is_collision()));
    if start.is_collision() {
        return Some(Impact::AT_ONCE);
    }
    ball.radius += TOLERANCE; // A graze counts.
    let mut hits = Vec::new();
    for edge in edges_of(wall) {
        let hit = hit_edge(ball, motion, edge);
        trace.note(Step::Edge(edge, hit));
        hits.extend(hit);
    }
    for &corner in wall {
        let hit = hit_corner(ball, motion, corner);
        trace.note(Step::Corner(corner, hit));
        hits.extend(hit);
    }
    hits.sort_by(|p, q| p.time.total_cmp(&q.time));
    hits.retain(|hit| hit.time <= 1.0);
    let first = hits.first().copied();
    trace.note(Step::Answer);
    first
}

/// The ray against an edge, moved out.
pub fn hit_edge(ball: Circle, motion: DVec2, edge: [DVec2; 2]) -> Option<Impact> {
    let [from, to] = edge;
    let normal = (from - to).perp().normalize_or_zero();
    let height = (ball.centre - from).dot(normal);
    let closing = -motion.dot(normal);
    if height <= 0.0 || closing <= 0.0 {
        return None;
    }
    let time = (height - ball.radius).max(0.0) / closing;
    let at = ball.centre + motion * time;
    let past = |p: DVec2| (at - p).dot(to - from);
    let on_edge = past(from) >= 0.0 && past(to) <= 0.0;
    on_edge.then_some(Impact { time, normal })
}

/// The ray against a circle round a corner.
pub fn hit_corner(ball: Circle, motion: DVec2, corner: DVec2) -> Option<Impact> {
    let way = motion.try_normalize()?;
    let ahead = way.dot(corner - ball.centre);
    let aside = way.perp_dot(corner - ball.centre);
    if ahead <= 0.0 || aside.abs() > ball.radius {
        return None;
    }
    let early = (ball.radius.powi(2) - aside.powi(2)).sqrt();
    let time = (ahead - early).max(0.0) / motion.length();
    let at = ball.centre + motion * time;
    let normal = (at - corner).normalize_or(-way);
    Some(Impact { time, normal })
}
