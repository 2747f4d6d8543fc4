//! The nine regions that the lines of a box's edges cut the plane into.

use glam::{DVec2, IVec2, ivec2};

use crate::explain::{Setup, Value};
use crate::geometry::Aabb;
use crate::words::Message;

/// On each axis: −1 before the box, 0 level with it and 1 past it.
#[derive(Clone, Copy, PartialEq)]
pub struct Region(pub IVec2);

impl Region {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(|index| Self(ivec2(index % 3 - 1, index / 3 - 1)))
    }

    /// Read from the way that clamping moved a point.
    pub fn of(point: DVec2, clamped: DVec2) -> Self {
        Self(IVec2::from(point.cmpgt(clamped)) - IVec2::from(point.cmplt(clamped)))
    }

    /// How many coordinates are clamped in it.
    pub fn clamps(self) -> usize {
        self.0.length_squared() as usize
    }

    /// The part of a box that it tests: a corner, an edge or all of it.
    pub fn part_of(self, rect: Aabb) -> Aabb {
        let (is_before, is_past) = (self.0.cmplt(IVec2::ZERO), self.0.cmpgt(IVec2::ZERO));
        Aabb {
            min: DVec2::select(is_past, rect.max, rect.min),
            max: DVec2::select(is_before, rect.min, rect.max),
        }
    }

    /// As far as `reach` from the box.
    pub fn area(self, rect: Aabb, reach: f64) -> Aabb {
        let (part, outwards) = (self.part_of(rect), self.0.as_dvec2() * reach);
        part.union(Aabb { min: part.min + outwards, max: part.max + outwards })
    }

    fn id(self, setup: &Setup) -> &'static str {
        let rows = [
            ["bottom-left", "bottom", "bottom-right"],
            ["left", "inside", "right"],
            ["top-left", "top", "top-right"],
        ];
        let up = if setup.scene.y_down { -self.0.y } else { self.0.y };
        rows[(up + 1) as usize][(self.0.x + 1) as usize]
    }

    pub fn name(self, setup: &Setup) -> Message {
        message!(format!("region-{}", self.id(setup)))
    }

    pub fn as_value(self, setup: &Setup) -> Value {
        let options =
            Self::all().map(|region| (region.id(setup).to_owned(), region.name(setup))).collect();
        Value::Choice { chosen: self.id(setup).to_owned(), options }
    }

    pub fn feature(self) -> Value {
        let options = ["inside", "edge", "corner"]
            .map(|word| (word.to_owned(), message!(format!("region-{word}"))));
        Value::Choice { chosen: options[self.clamps()].0.clone(), options: options.to_vec() }
    }
}
