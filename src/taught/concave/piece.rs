//! What the app runs the listing on: shapes of any kind, cut as the public queries cut them.

use glam::DVec2;

use super::listing::Solid;
use crate::collide::query::gap::Gap;
use crate::collide::query::widest_gap;
use crate::geometry::{Aabb, Convex, Placed, TOLERANCE};
use crate::taught::{ToValue, Value};

/// Up to this many pairs of pieces, sifting them saves nothing.
pub const FEW_PAIRS: usize = 64;

/// A convex piece of a shape, or all of it. A convex shape is its own one piece.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub shape: Placed<'a>,
    pub convex: Convex<'a>,
    bounds: Aabb,
    /// How many pieces the shape is in.
    count: usize,
}

impl<'a> Piece<'a> {
    /// Until it is cut, it acts as its hull.
    pub fn whole(shape: Placed<'a>) -> Self {
        Self::new(shape, Convex::around(shape), 1)
    }

    fn new(shape: Placed<'a>, convex: Convex<'a>, count: usize) -> Self {
        let ways = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y];
        let bounds = Aabb::around(ways.map(|way| convex.support(way))).grown(TOLERANCE);
        Self { shape, convex, bounds, count }
    }

    /// Of many pairs, only those whose bounding boxes meet are measured.
    pub fn measure(&self, other: &Self) -> Option<Gap> {
        let (a, b) = (self.bounds, other.bounds);
        let are_few = self.count * other.count <= FEW_PAIRS;
        (are_few || a.min.cmple(b.max).all() && b.min.cmple(a.max).all())
            .then(|| widest_gap(&self.convex, &other.convex))
    }
}

impl Solid for Piece<'_> {
    fn widest_gap(&self, other: &Self) -> f64 {
        self.measure(other).map_or(f64::INFINITY, |gap| gap.width)
    }

    fn convex_pieces(&self) -> Vec<Self> {
        let pieces = self.shape.convex_pieces();
        pieces.iter().map(|&convex| Self::new(self.shape, convex, pieces.len())).collect()
    }
}

impl ToValue for Piece<'_> {
    fn to_value(&self) -> Value {
        self.shape.to_value()
    }
}
