//! What a copied file has in place of glam and of the app's geometry. The app does not compile it.

use std::ops;

/// A touch counts, in spite of rounding.
const TOLERANCE: f64 = 1e-8;

/// The glam crate has this type, ready made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DVec2 {
    pub x: f64,
    pub y: f64,
}

impl DVec2 {
    pub const ZERO: Self = Self::new(0.0, 0.0);
    pub const X: Self = Self::new(1.0, 0.0);
    pub const Y: Self = Self::new(0.0, 1.0);

    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The cross product: positive if other points left.
    pub fn perp_dot(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// Of length 1, if there is a direction to keep.
    pub fn normalize_or(self, fallback: Self) -> Self {
        let length = self.length();
        if length > 0.0 { self / length } else { fallback }
    }
}

impl ops::Add for DVec2 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl ops::Sub for DVec2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl ops::Neg for DVec2 {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl ops::Mul<f64> for DVec2 {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl ops::Div<f64> for DVec2 {
    type Output = Self;
    fn div(self, divisor: f64) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

fn unit_vector(degrees: f64) -> DVec2 {
    let angle = degrees.to_radians();
    DVec2::new(angle.cos(), angle.sin())
}
