use glam::{DAffine2, DVec2};

use super::{Aabb, Circle, Interval, Shape};

/// A shape with the transform that takes it to the world. Every answer is in world coordinates.
#[derive(Clone, Copy, Debug)]
pub struct Placed<'a> {
    pub shape: &'a Shape,
    pub transform: DAffine2,
}

impl Placed<'_> {
    /// Where the local origin lands.
    pub fn origin(self) -> DVec2 {
        self.transform.translation
    }

    pub fn moved(mut self, by: DVec2) -> Self {
        self.transform.translation += by;
        self
    }

    /// The corners in the order written: one for a point, none for a circle.
    pub fn vertices(self) -> Vec<DVec2> {
        self.shape
            .vertices()
            .into_iter()
            .map(|local| self.transform.transform_point2(local))
            .collect()
    }

    /// The corners counter-clockwise, whatever the order written and the mirroring.
    /// The first corner stays first.
    pub fn corners(self) -> Vec<DVec2> {
        let mut corners = self.vertices();
        if self.runs_clockwise() && !corners.is_empty() {
            corners[1..].reverse();
        }
        corners
    }

    /// The corners of each convex piece, counter-clockwise. A convex shape is its own one piece.
    pub fn pieces(self) -> Vec<Vec<DVec2>> {
        match self.shape.as_concave() {
            Some(polygon) => polygon.pieces().iter().map(|piece| self.place(piece)).collect(),
            None => vec![self.corners()],
        }
    }

    /// The vertices at which the outline turns inwards.
    pub fn dents(self) -> Vec<DVec2> {
        let Some(polygon) = self.shape.as_polygon() else { return Vec::new() };
        let numbered = self.vertices().into_iter().enumerate();
        numbered.filter(|(index, _)| polygon.is_dent(*index)).map(|(_, dent)| dent).collect()
    }

    /// The outline as a polygon, to draw. `arc` gives points along an arc about the origin, ends
    /// included, from its radius in the world and its first and last angle in degrees.
    pub fn contour(self, arc: impl Fn(f64, f64, f64) -> Vec<DVec2>) -> Vec<DVec2> {
        match self.shape {
            Shape::Point | Shape::Rect { .. } | Shape::Polygon(_) => self.vertices(),
            Shape::Circle { radius } => {
                let stretch = self.transform.x_axis.length().max(self.transform.y_axis.length());
                let ring = arc(radius * stretch, 0.0, 360.0);
                ring[1..]
                    .iter()
                    .map(|&point| self.transform.transform_point2(point / stretch))
                    .collect()
            }
        }
    }

    /// Whether it is all of its [`bounds`](Self::bounds).
    pub fn fills_its_bounds(self) -> bool {
        let [x, y] = [self.transform.x_axis, self.transform.y_axis];
        self.shape.is_point() || self.shape.is_box() && x.x * x.y == 0.0 && y.x * y.y == 0.0
    }

    /// Takes a counter-clockwise outline to the world, and keeps it counter-clockwise.
    fn place(self, outline: &[DVec2]) -> Vec<DVec2> {
        let mut corners: Vec<DVec2> =
            outline.iter().map(|&local| self.transform.transform_point2(local)).collect();
        if self.transform.matrix2.determinant() < 0.0 {
            corners[1..].reverse();
        }
        corners
    }

    /// Whether [`vertices`](Self::vertices) run clockwise.
    pub fn runs_clockwise(self) -> bool {
        let mirrored = self.transform.matrix2.determinant() < 0.0;
        mirrored != self.shape.as_polygon().is_some_and(|polygon| !polygon.is_counter_clockwise())
    }

    /// `None` for an ellipse and for every other kind of shape.
    #[inline]
    pub fn as_circle(self) -> Option<Circle> {
        let radius = self.shape.disk_radius()?;
        let (x, y) = (self.transform.matrix2.x_axis, self.transform.matrix2.y_axis);
        let squared = x.length_squared();
        let skew = (squared - y.length_squared()).abs() + x.dot(y).abs();
        // Most circles are not scaled, and a turn leaves that 1 only to within rounding.
        let unscaled = (squared - 1.0).abs() <= 2.0 * f64::EPSILON;
        let radius = if unscaled {
            radius
        } else {
            std::hint::cold_path();
            radius * squared.sqrt()
        };
        (skew <= 1e-14 * squared).then_some(Circle { centre: self.origin(), radius })
    }

    /// A point of the shape that lies farthest in a direction.
    pub fn support(self, direction: DVec2) -> DVec2 {
        let local = self.transform.matrix2.transpose() * direction;
        let farthest = match self.shape {
            Shape::Point => DVec2::ZERO,
            Shape::Circle { radius } => local.normalize_or_zero() * *radius,
            Shape::Rect { size } => (*size / 2.0).copysign(local),
            Shape::Polygon(polygon) => {
                let by_reach = |p: &DVec2, q: &DVec2| p.dot(local).total_cmp(&q.dot(local));
                polygon.vertices().iter().copied().max_by(by_reach).unwrap_or_default()
            }
        };
        self.transform.transform_point2(farthest)
    }

    pub fn shadow(self, axis: DVec2) -> Interval {
        Interval { min: self.support(-axis).dot(axis), max: self.support(axis).dot(axis) }
    }

    pub fn bounds(self) -> Aabb {
        let (x, y) = (self.transform.matrix2.x_axis, self.transform.matrix2.y_axis);
        let size = match self.shape {
            Shape::Point => DVec2::ZERO,
            Shape::Circle { radius } => {
                DVec2::from((x * x + y * y).to_array().map(f64::sqrt)) * 2.0 * *radius
            }
            Shape::Rect { size } => x.abs() * size.x + y.abs() * size.y,
            Shape::Polygon(polygon) => {
                let to_world = |&local: &DVec2| self.transform.transform_point2(local);
                return Aabb::around(polygon.vertices().iter().map(to_world));
            }
        };
        Aabb::centred(self.origin(), size)
    }
}
