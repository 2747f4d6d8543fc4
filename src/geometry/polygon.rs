use std::sync::Arc;

use glam::DVec2;

use super::ShapeError;

/// A polygon whose edges do not cross. Cloning it is cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Polygon {
    vertices: Arc<[DVec2]>,
    counter_clockwise: bool,
}

impl Polygon {
    /// The vertices may run either way round, repeat, close on the first and be collinear.
    pub fn new(vertices: impl IntoIterator<Item = DVec2>) -> Result<Self, ShapeError> {
        let mut vertices: Vec<DVec2> = vertices.into_iter().collect();
        if !vertices.iter().all(|vertex| vertex.is_finite()) {
            return Err(ShapeError::NotFinite);
        }
        vertices.dedup();
        if vertices.first() == vertices.last() {
            vertices.pop();
        }
        let fan = vertices.windows(2).map(|e| (e[0] - vertices[0]).perp_dot(e[1] - vertices[0]));
        let area: f64 = fan.sum();
        if area == 0.0 {
            return Err(ShapeError::NoArea);
        }
        Ok(Self { vertices: vertices.into(), counter_clockwise: area > 0.0 })
    }

    /// In the order given, without repeats.
    pub fn vertices(&self) -> &[DVec2] {
        &self.vertices
    }

    /// Whether no vertex is a dent.
    pub fn is_convex(&self) -> bool {
        (0..self.vertices.len()).all(|index| !self.is_dent(index))
    }

    /// Whether the outline turns inwards at this vertex.
    pub(crate) fn is_dent(&self, index: usize) -> bool {
        let at = |offset: usize| self.vertices[(index + offset) % self.vertices.len()];
        let turn = (at(0) - at(self.vertices.len() - 1)).perp_dot(at(1) - at(0));
        if self.counter_clockwise { turn < 0.0 } else { turn > 0.0 }
    }

    pub(crate) fn is_counter_clockwise(&self) -> bool {
        self.counter_clockwise
    }
}
