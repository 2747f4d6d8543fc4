use std::fmt;
use std::sync::{Arc, OnceLock};

use glam::DVec2;

use super::hull::Hull;
use super::outline::{self, height_above, rounding_of, turn};
use super::{ShapeError, pieces, triangles};

/// A polygon whose edges do not cross. Cloning it is cheap.
#[derive(Clone)]
pub struct Polygon(Arc<Shared>);

struct Shared {
    vertices: Vec<DVec2>,
    counter_clockwise: bool,
    convex: bool,
    rounding: f64,
    hull: Hull,
    split: OnceLock<Split>,
}

/// Worked out on first use, since most polygons never need it.
struct Split {
    triangles: Vec<[DVec2; 3]>,
    pieces: Vec<Vec<DVec2>>,
    piece_hulls: Vec<Hull>,
    tree: Hull,
}

impl Polygon {
    /// The vertices may run either way round, repeat, close on the first and be collinear.
    ///
    /// Fails if a number is not finite, if there is no area, or if two edges that are not
    /// neighbours cross or touch.
    pub fn new(vertices: impl IntoIterator<Item = DVec2>) -> Result<Self, ShapeError> {
        let given: Vec<DVec2> = vertices.into_iter().collect();
        if !given.iter().all(|vertex| vertex.is_finite()) {
            return Err(ShapeError::NotFinite);
        }
        let rounding = rounding_of(&given);
        let starts_edge = |&index: &usize| {
            !given[index].abs_diff_eq(given[(index + 1) % given.len()], 2.0 * rounding)
        };
        let kept: Vec<usize> = (0..given.len()).filter(starts_edge).collect();
        let vertices: Vec<DVec2> = kept.iter().map(|&index| given[index]).collect();
        if outline::is_flat(&vertices, rounding) {
            return Err(ShapeError::NoArea);
        }
        if let Some((first, second, at)) = outline::crossing(&vertices, rounding) {
            return Err(ShapeError::EdgesCross { first: kept[first], second: kept[second], at });
        }
        let counter_clockwise = outline::is_counter_clockwise(&vertices);
        Ok(Self(Arc::new(Shared {
            convex: outline::is_convex(&vertices, rounding),
            hull: Hull::around(&vertices),
            split: OnceLock::new(),
            vertices,
            counter_clockwise,
            rounding,
        })))
    }

    /// In the order given, without repeats.
    pub fn vertices(&self) -> &[DVec2] {
        &self.0.vertices
    }

    /// Whether the outline has no dent. A vertex that is off a straight edge only by the rounding
    /// of its coordinates makes none.
    #[inline]
    pub fn is_convex(&self) -> bool {
        self.0.convex
    }

    /// Whether the outline turns inwards at this vertex.
    pub(crate) fn is_dent(&self, index: usize) -> bool {
        let count = self.vertices().len();
        let [before, at, after] = [count - 1, 0, 1].map(|by| self.vertices()[(index + by) % count]);
        !self.is_convex()
            && (turn(before, at, after) < 0.0) == self.is_counter_clockwise()
            && height_above(before, after, at).abs() > self.0.rounding
    }

    pub(crate) fn is_counter_clockwise(&self) -> bool {
        self.0.counter_clockwise
    }

    /// Counter-clockwise triangles that tile the polygon, with no new vertices.
    pub(crate) fn triangles(&self) -> &[[DVec2; 3]] {
        &self.split().triangles
    }

    /// Counter-clockwise convex pieces that tile the polygon. A convex polygon is one piece.
    pub(crate) fn pieces(&self) -> &[Vec<DVec2>] {
        &self.split().pieces
    }

    pub(super) fn piece_hulls(&self) -> &[Hull] {
        &self.split().piece_hulls
    }

    /// The convex hull. That of a concave polygon divides, and so on down to its pieces.
    #[inline]
    pub(crate) fn hull(&self) -> &Hull {
        if self.is_convex() { &self.0.hull } else { &self.split().tree }
    }

    fn split(&self) -> &Split {
        self.0.split.get_or_init(|| {
            let mut points = self.vertices().to_vec();
            if !self.is_counter_clockwise() {
                points.reverse();
            }
            let mesh = triangles::of(&points);
            let pieces = if self.is_convex() {
                vec![self.0.hull.corners.clone()]
            } else {
                pieces::of(&points, &mesh, self.0.rounding)
            };
            let piece_hulls: Vec<Hull> = pieces.iter().map(|piece| Hull::around(piece)).collect();
            Split {
                triangles: mesh.triangles().map(|corners| corners.map(|i| points[i])).collect(),
                tree: Hull::tree(piece_hulls.clone()),
                piece_hulls,
                pieces,
            }
        })
    }
}

impl PartialEq for Polygon {
    fn eq(&self, other: &Self) -> bool {
        self.vertices() == other.vertices()
    }
}

impl fmt::Debug for Polygon {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Polygon").field(&self.vertices()).finish()
    }
}
