//! One description of every convex shape, so that one function measures every pair.

use glam::DVec2;

use crate::geometry::{Aabb, Interval, edges_of, nearest_on_segment};

/// All that lies within `radius` of a point, a segment or a counter-clockwise convex polygon.
#[derive(Clone, Debug)]
pub struct Solid {
    pub corners: Vec<DVec2>,
    pub radius: f64,
}

impl Solid {
    /// A point has none, and a segment has one each way.
    pub fn edges(&self) -> impl Iterator<Item = [DVec2; 2]> {
        edges_of(&self.corners).filter(|[from, to]| from != to)
    }

    /// Outwards, of length 1.
    pub fn normals(&self) -> impl Iterator<Item = DVec2> {
        self.edges().map(|[from, to]| (from - to).perp().normalize())
    }

    pub fn shadow(&self, axis: DVec2) -> Interval {
        let (mut min, mut max) = (f64::INFINITY, f64::NEG_INFINITY);
        for corner in &self.corners {
            let along = corner.dot(axis);
            (min, max) = (min.min(along), max.max(along));
        }
        Interval { min: min - self.radius, max: max + self.radius }
    }

    /// The point that is farthest along a unit vector.
    pub fn support(&self, way: DVec2) -> DVec2 {
        let farthest = self.corners.iter().max_by(|p, q| p.dot(way).total_cmp(&q.dot(way)));
        *farthest.expect("a solid has a corner") + way * self.radius
    }

    pub fn middle(&self) -> DVec2 {
        self.corners.iter().sum::<DVec2>() / self.corners.len() as f64
    }

    pub fn bounds(&self) -> Aabb {
        Aabb::around(self.corners.iter().copied()).grown(self.radius)
    }

    /// How far the other lies beyond each of this one's edges.
    pub fn gaps_by_edge(&self, other: &Self) -> impl Iterator<Item = f64> {
        let edges = self.corners.iter().zip(self.normals());
        edges.map(|(corner, normal)| other.shadow(normal).min - corner.dot(normal) - self.radius)
    }

    /// The distance between the two, or less than zero by the length of the shortest push.
    pub fn gap(&self, other: &Self) -> f64 {
        let radii = self.radius + other.radius;
        match self.gaps_by_edge(other).chain(other.gaps_by_edge(self)).reduce(f64::max) {
            Some(widest) if widest + radii <= 0.0 => widest,
            _ => self.corners_to_outline(other).min(other.corners_to_outline(self)) - radii,
        }
    }

    fn corners_to_outline(&self, other: &Self) -> f64 {
        let mut least = self.corners[0].distance(other.corners[0]);
        for [from, to] in other.edges() {
            for &corner in &self.corners {
                least = least.min(nearest_on_segment(from, to, corner).distance(corner));
            }
        }
        least
    }

    /// Whether all of the other is in this one.
    pub fn holds(&self, other: &Self) -> bool {
        let gap_to = |&corner| self.gap(&Self { corners: vec![corner], radius: 0.0 });
        other.corners.iter().all(|corner| gap_to(corner) <= -other.radius)
    }
}
