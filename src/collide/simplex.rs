//! The point, segment or triangle that GJK moves through the Minkowski difference A − B.

use glam::DVec2;

use crate::geometry::turn;

/// A point on the outline of A − B, with the points of A and of B that it came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    pub point: DVec2,
    pub on_a: DVec2,
    pub on_b: DVec2,
}

/// One, two or three corners. The newest is last.
#[derive(Clone, Copy, Debug)]
pub struct Simplex {
    corners: [Corner; 3],
    count: usize,
}

impl Simplex {
    pub fn of(corner: Corner) -> Self {
        Self { corners: [corner; 3], count: 1 }
    }

    pub fn corners(&self) -> &[Corner] {
        &self.corners[..self.count]
    }

    /// A triangle has no room left, and gives up its newest corner.
    pub fn with(mut self, corner: Corner) -> Self {
        self.count = (self.count + 1).min(3);
        self.corners[self.count - 1] = corner;
        self
    }

    /// The corner or side nearest the origin, or the whole triangle if the origin is in it.
    pub fn nearest_part(self) -> Self {
        match *self.corners() {
            [p, q] if share(p, q) <= 0.0 => Self::of(p),
            [p, q] if share(p, q) >= 1.0 => Self::of(q),
            [p, q, newest] if weights([p, q, newest]).is_none() => {
                // The newest corner lies past the old side, so the nearest side is one of its own.
                let [one, other] = [p, q].map(|old| Self::of(old).with(newest).nearest_part());
                if one.distance() <= other.distance() { one } else { other }
            }
            _ => self,
        }
    }

    /// The point nearest the origin, for a simplex that is its own nearest part.
    pub fn nearest(self) -> Corner {
        let weights = match *self.corners() {
            [p, q] => [1.0 - share(p, q), share(p, q), 0.0],
            [p, q, r] => weights([p, q, r]).unwrap_or([0.0, 0.0, 1.0]),
            _ => [1.0, 0.0, 0.0],
        };
        let blend = |part: fn(&Corner) -> DVec2| -> DVec2 {
            self.corners().iter().zip(weights).map(|(corner, weight)| part(corner) * weight).sum()
        };
        let point = if self.count == 3 { DVec2::ZERO } else { blend(|corner| corner.point) };
        Corner { point, on_a: blend(|corner| corner.on_a), on_b: blend(|corner| corner.on_b) }
    }

    pub fn distance(self) -> f64 {
        self.nearest().point.length()
    }

    /// A unit vector. For a side it is the normal, which stays true however near the origin is.
    pub fn way_to_origin(self) -> DVec2 {
        let way = match *self.corners() {
            [p, q] => (q.point - p.point).perp() * turn(p.point, q.point, DVec2::ZERO).signum(),
            _ => -self.corners[0].point,
        };
        way.normalize_or(DVec2::X)
    }

    pub fn counter_clockwise(self) -> Vec<Corner> {
        match *self.corners() {
            [p, q, r] if turn(p.point, q.point, r.point) < 0.0 => vec![p, r, q],
            _ => self.corners().to_vec(),
        }
    }
}

/// How far from `p` (0) to `q` (1) their line comes nearest the origin.
fn share(p: Corner, q: Corner) -> f64 {
    let side = q.point - p.point;
    if side == DVec2::ZERO { 0.0 } else { -p.point.dot(side) / side.length_squared() }
}

/// The blend of three corners that makes the origin, if it is in their triangle.
fn weights(corners: [Corner; 3]) -> Option<[f64; 3]> {
    let [p, q, r] = corners.map(|corner| corner.point);
    let areas = [(q, r), (r, p), (p, q)].map(|(from, to)| turn(from, to, DVec2::ZERO));
    let whole: f64 = areas.iter().sum();
    let weights = areas.map(|area| area / whole);
    (whole != 0.0 && weights.iter().all(|&weight| weight >= 0.0)).then_some(weights)
}
