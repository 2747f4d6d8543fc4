use glam::{DVec2, dvec2};

use super::{Aabb, Polygon, ShapeError, unit_vector};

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
        self.as_concave().is_none()
    }
}

// What the rest of the program asks, in place of matching on the kind. Every match in `geometry`
// lists every kind, so a new one does not compile until it has answered.
impl Shape {
    pub(crate) fn is_point(&self) -> bool {
        match self {
            Self::Point => true,
            Self::Circle { .. } | Self::Rect { .. } | Self::Polygon(_) => false,
        }
    }

    /// Whether it has an area, bounded by straight edges alone. Their normals are its axes in SAT.
    pub(crate) fn is_polygonal(&self) -> bool {
        match self {
            Self::Rect { .. } | Self::Polygon(_) => true,
            Self::Point | Self::Circle { .. } => false,
        }
    }

    /// Whether any of its outline is a curve, so that its vertices do not tell all of it.
    pub(crate) fn is_curved(&self) -> bool {
        match self {
            Self::Circle { .. } => true,
            Self::Point | Self::Rect { .. } | Self::Polygon(_) => false,
        }
    }

    /// The radius, if it is a disk before any transform.
    #[inline]
    pub(crate) fn disk_radius(&self) -> Option<f64> {
        match self {
            Self::Circle { radius } => Some(*radius),
            Self::Point | Self::Rect { .. } | Self::Polygon(_) => None,
        }
    }

    /// The width and height, if it is a box with sharp corners.
    #[inline]
    pub(crate) fn box_size(&self) -> Option<DVec2> {
        match self {
            Self::Rect { size } => Some(*size),
            Self::Point | Self::Circle { .. } | Self::Polygon(_) => None,
        }
    }

    pub(crate) fn is_box(&self) -> bool {
        self.box_size().is_some()
    }

    /// `None` unless it is given vertex by vertex, which a box is not.
    #[inline]
    pub(crate) fn as_polygon(&self) -> Option<&Polygon> {
        match self {
            Self::Polygon(polygon) => Some(polygon),
            Self::Point | Self::Circle { .. } | Self::Rect { .. } => None,
        }
    }

    #[inline]
    pub(crate) fn as_concave(&self) -> Option<&Polygon> {
        self.as_polygon().filter(|polygon| !polygon.is_convex())
    }

    /// The local corners in the order written: one for a point, none for a circle.
    pub(crate) fn vertices(&self) -> Vec<DVec2> {
        match self {
            Self::Point => vec![DVec2::ZERO],
            Self::Circle { .. } => Vec::new(),
            Self::Rect { size } => Aabb::centred(DVec2::ZERO, *size).corners().into(),
            Self::Polygon(polygon) => polygon.vertices().to_vec(),
        }
    }

    /// The local point that its scale handle pulls on.
    pub(crate) fn scale_lever(&self) -> DVec2 {
        match self {
            Self::Circle { radius } => *radius * unit_vector(50.0),
            Self::Point | Self::Rect { .. } | Self::Polygon(_) => {
                let leverage = |at: &DVec2| (at.x * at.y).abs() + 1e-6 * (at.x + at.y);
                let corners = self.vertices().into_iter();
                corners.max_by(|p, q| leverage(p).total_cmp(&leverage(q))).unwrap_or_default()
            }
        }
    }

    /// The local point that its turn handle stands on.
    pub(crate) fn turn_lever(&self) -> DVec2 {
        match self {
            Self::Point => DVec2::ZERO,
            Self::Circle { radius } => dvec2(*radius, 0.0),
            Self::Rect { size } => dvec2(0.0, size.y / 2.0),
            Self::Polygon(polygon) => {
                let taken = self.scale_lever();
                let free = polygon.vertices().iter().copied().filter(|&vertex| vertex != taken);
                free.max_by(|p, q| p.dot(taken.perp()).total_cmp(&q.dot(taken.perp())))
                    .unwrap_or_default()
            }
        }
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
