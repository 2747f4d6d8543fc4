//! Shadows cannot show a dent. So a concave shape is cut into
//! convex pieces, and each is tested against each piece of the
//! other shape.
//!
//! A polygon is a list of its corners, counter-clockwise.

use glam::DVec2;

use crate::geometry::TOLERANCE;
use crate::taught::Trace;
use crate::taught::sat::shadow;

steps! {
    Prepared,
    Pair,
    /// A plain yes or no has no need of it. The app adds it, to tell a touch from an overlap.
    #[expect(dead_code)]
    OnSeam,
    Decided,
}

pub fn pieces_hit<S: Solid>(a: &S, b: &S, trace: &mut impl Trace<Step>) -> bool {
    let pieces_a = a.convex_pieces(); // @Prepared
    let pieces_b = b.convex_pieces(); // @Prepared
    note!(trace, Step::Prepared);
    let mut least = f64::INFINITY;
    for piece_a in &pieces_a {
        for piece_b in &pieces_b {
            let gap = piece_a.widest_gap(piece_b); // @Pair
            least = least.min(gap); // @Pair @OnSeam
            note!(trace, Step::Pair, gap, least);
            if gap < -TOLERANCE && trace.may_stop() { // @Pair
                return true; // One overlap is enough. // @Pair.stop
            }
        }
    }
    note!(trace, Step::Decided);
    // A touch is a hit, on the outline or on a seam.
    least <= TOLERANCE // @Decided @OnSeam.stop
}

pub fn hulls_hit<S: Solid>(a: &S, b: &S, trace: &mut impl Trace<Step>) -> bool { // @Prepared
    // Shadows cannot tell a shape from its convex hull. // @Prepared
    note!(trace, Step::Prepared);
    let gap = a.widest_gap(b); // @Pair
    note!(trace, Step::Pair, gap);
    gap <= TOLERANCE // @Pair
}

/// Any shape, such as a polygon, or a piece of one.
pub trait Solid: Sized {
    fn widest_gap(&self, other: &Self) -> f64;
    fn convex_pieces(&self) -> Vec<Self>;
}

impl Solid for Vec<DVec2> {
    /// The gap on the best axis of all, which runs along or
    /// across the line between some two corners.
    /// Swapping p and q reverses it, so both ways get tried.
    fn widest_gap(&self, other: &Self) -> f64 {
        let mut widest = f64::NEG_INFINITY;
        for &p in self.iter().chain(other) {
            for &q in self.iter().chain(other) {
                let along = (q - p).normalize_or(DVec2::X);
                let across = DVec2::new(along.y, -along.x);
                for axis in [along, across] {
                    let (_, max_a) = shadow(self, axis);
                    let (min_b, _) = shadow(other, axis);
                    widest = widest.max(min_b - max_a);
                }
            }
        }
        widest
    }

    /// The simplest way: snip off a triangle, and cut the
    /// rest. Fewer, larger pieces would be quicker to test.
    fn convex_pieces(&self) -> Vec<Self> {
        if self.len() <= 3 {
            return vec![self.clone()];
        }
        for i in 0..self.len() {
            let ring = [&self[i..], &self[..i]].concat();
            let (p, q, r) = (ring[0], ring[1], ring[2]);
            let others = &ring[3..];
            if can_snip(p, q, r, others) {
                let rest = [&[p, r], others].concat();
                let mut pieces = rest.convex_pieces();
                pieces.push(vec![p, q, r]);
                return pieces;
            }
        }
        // It has no area, or crosses itself.
        vec![self.clone()]
    }
}

/// Not if q is a dent, or if pqr holds another corner.
fn can_snip(
    p: DVec2, q: DVec2, r: DVec2, others: &[DVec2],
) -> bool {
    for &corner in others {
        if (q - p).perp_dot(corner - p) >= 0.0
            && (r - q).perp_dot(corner - q) >= 0.0
            && (p - r).perp_dot(corner - r) >= 0.0
        {
            return false;
        }
    }
    (q - p).perp_dot(r - q) > 0.0
}
