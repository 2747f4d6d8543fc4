use glam::DVec2;

use super::Interval;

/// A filled circle in world coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    pub centre: DVec2,
    pub radius: f64,
}

impl Circle {
    /// The shadow on a unit axis.
    pub fn shadow(self, axis: DVec2) -> Interval {
        Interval::at(self.centre.dot(axis)).grown(self.radius)
    }
}
