#[rustfmt::skip]
pub(super) mod listing;
#[cfg(test)]
mod tests;

use glam::{DVec2, dvec2};

pub use self::listing::{Rect, Step};
pub use super::generated::aabb::*;
use super::{Recording, ToValue, Value};
use crate::geometry::Aabb;

algorithm! {
    pub static BOXES_HIT = boxes_hit(min_a: DVec2, max_a: DVec2, min_b: DVec2, max_b: DVec2) -> bool;
    mistakes: corners_only, or_for_and, end_inside;
    example: dvec2(0.0, 0.0), dvec2(4.0, 2.0), dvec2(3.0, 1.0), dvec2(6.0, 5.0);
    prints: "The boxes hit";
    cases: |random| {
        let ((min_a, max_a), (min_b, max_b)) = (whole_box(random), whole_box(random));
        (min_a, max_a, min_b, max_b)
    };
}

algorithm! {
    pub static RECTS_HIT = rects_hit(a: Rect, b: Rect) -> bool;
    mistakes: corner_as_centre;
    example:
        Rect { x: 60.0, y: 50.0, width: 200.0, height: 120.0 },
        Rect { x: 215.0, y: 135.0, width: 140.0, height: 90.0 };
    prints: "The rectangles hit";
    cases: |random| {
        let [a, b] = [(); 2].map(|()| whole_box(random)).map(|(min, max)| Aabb { min, max });
        (Rect::from(a), Rect::from(b))
    };
}

impl Step {
    /// A min edge less the opposite max edge. It is positive if the boxes miss on this side.
    pub fn gap(&self) -> f64 {
        let (Self::Left(gap) | Self::Right(gap) | Self::Below(gap) | Self::Above(gap)) = *self;
        gap
    }
}

/// It is zero at a touch.
pub fn widest_gap(recording: &Recording<Step>) -> f64 {
    recording.steps.iter().map(Step::gap).fold(f64::NEG_INFINITY, f64::max)
}

impl From<Aabb> for Rect {
    fn from(aabb: Aabb) -> Self {
        Self { x: aabb.min.x, y: aabb.min.y, width: aabb.size().x, height: aabb.size().y }
    }
}

impl ToValue for Rect {
    fn to_value(&self) -> Value {
        let fields = [("x", self.x), ("y", self.y), ("width", self.width), ("height", self.height)];
        Value::Record("Rect", fields.map(|(name, number)| (name, number.to_value())).into())
    }
}
