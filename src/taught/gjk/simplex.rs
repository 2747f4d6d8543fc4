//! GJK's simplex as a figure needs it: each corner with the points of A and B that it came from.

use glam::DVec2;

use super::listing::{Corner, nearest_in_simplex, way_to_origin};
use crate::geometry::turn;

/// One, two or three corners. The newest is last.
#[derive(Clone, Copy, Debug)]
pub struct Simplex {
    corners: [Corner; 3],
    count: usize,
}

impl Simplex {
    pub(super) fn of(corner: Corner) -> Self {
        Self { corners: [corner; 3], count: 1 }
    }

    pub(super) fn with(mut self, corner: Corner) -> Self {
        self.corners[self.count] = corner;
        self.count += 1;
        self
    }

    /// Just the corners at these points, in their order.
    pub(super) fn keeping(self, points: [Option<DVec2>; 3]) -> Self {
        let at = |point| self.corners().iter().find(|corner| Some(corner.point) == point);
        let corners = points.map(|point| *at(point).unwrap_or(&self.corners[0]));
        Self { corners, count: points.iter().flatten().count() }
    }

    pub fn corners(&self) -> &[Corner] {
        &self.corners[..self.count]
    }

    pub fn points(self) -> Vec<DVec2> {
        self.corners().iter().map(|corner| corner.point).collect()
    }

    /// The point nearest the origin, for a simplex that GJK has kept.
    pub fn nearest(self) -> Corner {
        let points = self.points();
        let weights = match points[..] {
            [u, v] => [v.dot(v - u), u.dot(u - v), 0.0],
            [u, v, w] => [(v, w), (w, u), (u, v)].map(|(from, to)| turn(from, to, DVec2::ZERO)),
            _ => [1.0, 0.0, 0.0],
        };
        let whole: f64 = weights.iter().sum();
        let shares = if whole == 0.0 { [1.0, 0.0, 0.0] } else { weights.map(|each| each / whole) };
        let blend = |part: fn(&Corner) -> DVec2| -> DVec2 {
            self.corners().iter().zip(shares).map(|(corner, share)| part(corner) * share).sum()
        };
        let point = nearest_in_simplex(&points);
        Corner { point, on_a: blend(|corner| corner.on_a), on_b: blend(|corner| corner.on_b) }
    }

    pub fn distance(self) -> f64 {
        nearest_in_simplex(&self.points()).length()
    }

    pub fn way_to_origin(self) -> DVec2 {
        way_to_origin(&self.points())
    }

    /// With its corners in the order of these points.
    pub fn ordered_as(self, points: &[DVec2]) -> Self {
        self.keeping([0, 1, 2].map(|index| points.get(index).copied()))
    }
}
