use std::fmt;

use glam::DVec2;

use super::Polygon;

/// A filled shape in its own local coordinates.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// The local origin.
    Point,
    /// Centred on the local origin. An uneven scale makes it an ellipse.
    #[non_exhaustive]
    Circle { radius: f64 },
    /// Centred on the local origin, with this full width and height.
    #[non_exhaustive]
    Rect { size: DVec2 },
    /// Convex or concave.
    Polygon(Polygon),
}

impl Shape {
    /// Fails unless the radius is positive and finite.
    pub fn circle(radius: f64) -> Result<Self, ShapeError> {
        check_length(radius)?;
        Ok(Self::Circle { radius })
    }

    /// Fails unless the width and the height are positive and finite.
    pub fn rect(size: DVec2) -> Result<Self, ShapeError> {
        check_length(size.x)?;
        check_length(size.y)?;
        Ok(Self::Rect { size })
    }

    /// See [`Polygon::new`] for what is accepted.
    pub fn polygon(vertices: impl IntoIterator<Item = DVec2>) -> Result<Self, ShapeError> {
        Polygon::new(vertices).map(Self::Polygon)
    }

    /// Only a polygon can fail to be.
    #[inline]
    pub fn is_convex(&self) -> bool {
        !matches!(self, Self::Polygon(polygon) if !polygon.is_convex())
    }
}

fn check_length(length: f64) -> Result<(), ShapeError> {
    if !length.is_finite() {
        Err(ShapeError::NotFinite)
    } else if length <= 0.0 {
        Err(ShapeError::NotPositive)
    } else {
        Ok(())
    }
}

/// Why some numbers describe no shape.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum ShapeError {
    /// A number is NaN or infinite.
    NotFinite,
    /// A radius, width or height is zero or negative.
    NotPositive,
    /// There are fewer than three distinct vertices, or they all lie on one line.
    NoArea,
    /// Two edges meet at `at`. An edge has the index, in the list given, of the vertex it starts at.
    #[non_exhaustive]
    EdgesCross { first: usize, second: usize, at: DVec2 },
}

impl fmt::Display for ShapeError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotFinite => write!(out, "a number is not finite"),
            Self::NotPositive => write!(out, "a size is not positive"),
            Self::NoArea => write!(out, "the vertices enclose no area"),
            Self::EdgesCross { first, second, .. } => {
                write!(out, "the edges from vertices {first} and {second} cross")
            }
        }
    }
}

impl std::error::Error for ShapeError {}
