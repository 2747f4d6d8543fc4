//! A compound body is several parts that move as one. Each is
//! placed by its parent, and tested against each part of the other
//! body.
//!
//! A part's shape is a convex polygon: a list of its corners.

use glam::{DAffine2, DMat3, DVec2};

use crate::taught::sat::listing::polygons_hit;
use crate::taught::{Silent, Trace};

steps! {
    /// The next child's matrix to the world.
    Placed(DAffine2),
    /// The index of a part in each body.
    Pair([usize; 2]),
    Decided,
}

/// Which part of a hits which part of b, by their indices.
pub fn parts_that_hit<S: PartShape>(
    a: &[BodyPart<S>], b: &[BodyPart<S>],
    trace: &mut impl Trace<Step>,
) -> Vec<(usize, usize)> {
    let shapes_a = place_parts(a, trace);
    let shapes_b = place_parts(b, trace);
    let mut hits = Vec::new();
    for (i, shape_a) in shapes_a.iter().enumerate() {
        for (j, shape_b) in shapes_b.iter().enumerate() {
            if shape_a.meets(shape_b) { // @Pair
                note!(trace, branch EntersIf);
                hits.push((i, j)); // @Pair.if
            }
            note!(trace, Step::Pair([i, j]), i, j);
        }
    }
    note!(trace, Step::Decided, hits);
    hits // @Decided
}

/// Each part's shape, where it is in the world.
pub fn place_parts<S: PartShape>(
    parts: &[BodyPart<S>],
    trace: &mut impl Trace<Step>,
) -> Vec<S> {
    let mut matrices: Vec<DMat3> = Vec::new();
    let mut shapes = Vec::new();
    for part in parts {
        let mut m = part.local;
        if let Some(index) = part.parent {
            let parent = matrices[index]; // @Placed
            m = parent * part.local; // @Placed
            note!(trace, Step::Placed(DAffine2::from_mat3(m)), parent, m);
        }
        matrices.push(m);
        shapes.push(part.shape.transformed(m));
    }
    shapes
}

pub struct BodyPart<S> {
    pub shape: S,
    /// To its parent's coordinates, or else to the world.
    pub local: DMat3,
    /// The index of an earlier part.
    pub parent: Option<usize>,
}

pub trait PartShape {
    fn transformed(&self, m: DMat3) -> Self;
    fn meets(&self, other: &Self) -> bool;
}

impl PartShape for Vec<DVec2> {
    fn transformed(&self, m: DMat3) -> Self {
        let mut corners = Vec::new();
        for v in self {
            corners.push((m * v.extend(1.0)).truncate());
        }
        corners
    }

    fn meets(&self, other: &Self) -> bool {
        polygons_hit(self, other, &mut Silent)
    }
}
