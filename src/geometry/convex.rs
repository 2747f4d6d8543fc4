//! The three forms that the general queries reduce every shape to.

use glam::{DAffine2, DMat2, DVec2, dvec2};

use super::hull::Hull;
use super::{Circle, Placed, Shape, TOLERANCE};

/// A convex set in the world. It borrows its corners, so making one allocates nothing.
#[derive(Clone, Copy, Debug)]
pub enum Convex<'a> {
    /// A point is a circle of radius 0.
    Circle(Circle),
    /// The image of the unit circle.
    Ellipse(DAffine2),
    Ring(Ring<'a>),
}

/// The corners of a convex polygon, transformed as they are asked for.
#[derive(Clone, Copy, Debug)]
pub struct Ring<'a> {
    corners: &'a [DVec2],
    transform: DAffine2,
    mirrored: bool,
    /// A box has none: its corners are those of the unit square.
    hull: Option<&'a Hull>,
}

/// An edge in the world, with the inside on its left.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub start: DVec2,
    pub along: DVec2,
}

/// A box in the world. A shear makes its sides lean.
#[derive(Clone, Copy, Debug)]
pub struct Parallelogram {
    pub centre: DVec2,
    pub sides: [DVec2; 2],
}

static SQUARE: [DVec2; 4] =
    [dvec2(-0.5, -0.5), dvec2(0.5, -0.5), dvec2(0.5, 0.5), dvec2(-0.5, 0.5)];

/// Up to this many, trying every corner is quicker than a binary search.
const FEW_CORNERS: usize = 12;

impl<'a> Convex<'a> {
    /// The shape itself or, if it is concave, its convex hull.
    #[inline(always)]
    pub fn around(placed: Placed<'a>) -> Self {
        let DAffine2 { matrix2, translation } = placed.transform;
        let scaled = |by: DVec2| DAffine2 {
            matrix2: DMat2::from_cols(matrix2.x_axis * by.x, matrix2.y_axis * by.y),
            translation,
        };
        match placed.shape {
            Shape::Point => Self::point(translation),
            Shape::Circle { radius } => match placed.as_circle() {
                Some(circle) => Self::Circle(circle),
                None => Self::Ellipse(scaled(DVec2::splat(*radius))),
            },
            Shape::Rect { size } => Self::Ring(Ring::new(&SQUARE, scaled(*size))),
            Shape::Polygon(polygon) => Self::Ring(Ring::of(polygon.hull(), placed.transform)),
        }
    }

    pub fn point(centre: DVec2) -> Self {
        Self::Circle(Circle { centre, radius: 0.0 })
    }

    /// The hull of a concave shape divides in two, and so on down to the convex pieces.
    pub fn halves(&self) -> Option<[Self; 2]> {
        let Self::Ring(Ring { hull: Some(hull), transform, .. }) = *self else { return None };
        let halves = hull.halves.as_deref()?;
        // Squashed thinner than the tolerance, the pieces cannot be told from their hull.
        let squash = transform.matrix2.determinant().abs() / stretch(transform.matrix2);
        (hull.radius * squash > TOLERANCE)
            .then(|| halves.each_ref().map(|half| Self::Ring(Ring::of(half, transform))))
    }

    /// Roughly how large a hull that divides is.
    pub fn bulk(&self) -> f64 {
        let Self::Ring(Ring { hull: Some(hull), transform, .. }) = self else { return 0.0 };
        hull.radius * stretch(transform.matrix2)
    }

    /// A point well inside.
    #[inline]
    pub fn centre(&self) -> DVec2 {
        match self {
            Self::Circle(circle) => circle.centre,
            Self::Ring(Ring { hull: Some(hull), transform, .. }) => {
                transform.transform_point2(hull.centre)
            }
            Self::Ellipse(transform) | Self::Ring(Ring { transform, .. }) => transform.translation,
        }
    }

    /// A point that lies farthest in a direction.
    #[inline]
    pub fn support(&self, direction: DVec2) -> DVec2 {
        match self {
            Self::Circle(circle) => circle.centre + direction.normalize_or_zero() * circle.radius,
            Self::Ellipse(transform) => {
                let local = transform.matrix2.transpose() * direction;
                transform.transform_point2(local.normalize_or_zero())
            }
            Self::Ring(ring) => {
                ring.transform.transform_point2(ring.corners[ring.farthest_as_stored(direction)])
            }
        }
    }
}

impl<'a> Placed<'a> {
    /// `None` unless the shape is a box.
    #[inline]
    pub fn as_parallelogram(self) -> Option<Parallelogram> {
        let size = self.shape.box_size()?;
        let DAffine2 { matrix2, translation: centre } = self.transform;
        Some(Parallelogram { centre, sides: [matrix2.x_axis * size.x, matrix2.y_axis * size.y] })
    }

    /// In the order of [`pieces`](Self::pieces).
    pub fn convex_pieces(self) -> Vec<Convex<'a>> {
        match self.shape.as_concave() {
            Some(polygon) => {
                let rings =
                    polygon.piece_hulls().iter().map(|piece| Ring::of(piece, self.transform));
                rings.map(Convex::Ring).collect()
            }
            None => vec![Convex::around(self)],
        }
    }
}

/// The most that a matrix lengthens any vector: its larger singular value.
pub fn stretch(matrix: DMat2) -> f64 {
    let (x, y) = (matrix.x_axis.perp(), matrix.y_axis);
    ((x + y).length() + (x - y).length()) / 2.0
}

impl<'a> Ring<'a> {
    #[inline]
    fn new(corners: &'a [DVec2], transform: DAffine2) -> Self {
        Self { corners, transform, mirrored: transform.matrix2.determinant() < 0.0, hull: None }
    }

    #[inline]
    fn of(hull: &'a Hull, transform: DAffine2) -> Self {
        Self { hull: Some(hull), ..Self::new(&hull.corners, transform) }
    }

    #[inline]
    pub fn count(&self) -> usize {
        self.corners.len()
    }

    /// Every point p becomes −p.
    #[inline]
    pub fn negated(self) -> Self {
        let DAffine2 { matrix2, translation } = self.transform;
        Self { transform: DAffine2 { matrix2: -matrix2, translation: -translation }, ..self }
    }

    /// Edges are numbered counter-clockwise in the world, and may be counted twice round.
    #[inline]
    pub fn edge(&self, index: usize) -> Edge {
        let last = self.count() - 1;
        let index = if index > last { index - self.count() } else { index };
        let next = if index == last { 0 } else { index + 1 };
        let [from, to] = if self.mirrored { [last - index, last - next] } else { [index, next] };
        let (from, to) = (self.corners[from], self.corners[to]);
        // Subtracting before transforming keeps a short edge's direction true far from the origin.
        Edge {
            start: self.transform.transform_point2(from),
            along: self.transform.transform_vector2(to - from),
        }
    }

    #[inline]
    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        (0..self.count()).map(|index| self.edge(index))
    }

    /// The edge that starts at the corner farthest in a direction.
    #[inline]
    pub fn farthest(&self, direction: DVec2) -> usize {
        let index = self.farthest_as_stored(direction);
        if self.mirrored { self.count() - 1 - index } else { index }
    }

    #[inline]
    fn farthest_as_stored(&self, direction: DVec2) -> usize {
        let local = self.transform.matrix2.transpose() * direction;
        if let Some(hull) = self.hull
            && self.count() > FEW_CORNERS
        {
            return hull.farthest(local);
        }
        let mut best = (0, f64::NEG_INFINITY);
        for (index, corner) in self.corners.iter().enumerate() {
            let reach = corner.dot(local);
            if reach > best.1 {
                best = (index, reach);
            }
        }
        best.0
    }
}

impl Edge {
    /// Outward, and of length 1.
    #[inline]
    pub fn normal(self) -> DVec2 {
        dvec2(self.along.y, -self.along.x) / self.along.length()
    }
}
