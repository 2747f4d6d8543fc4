/// A stretch of an axis, ends included: the shadow of a shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub min: f64,
    pub max: f64,
}

impl Interval {
    /// Holds nothing, and changes nothing in a [`union`](Self::union).
    pub const EMPTY: Self = Self { min: f64::INFINITY, max: f64::NEG_INFINITY };

    pub fn at(position: f64) -> Self {
        Self { min: position, max: position }
    }

    pub fn around(positions: impl IntoIterator<Item = f64>) -> Self {
        positions.into_iter().map(Self::at).fold(Self::EMPTY, Self::union)
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn grown(self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn length(self) -> f64 {
        self.max - self.min
    }

    pub fn middle(self) -> f64 {
        (self.min + self.max) / 2.0
    }

    /// The room between the two. When they overlap it is negative: minus the shortest slide that
    /// would part them.
    pub fn gap_to(self, other: Self) -> f64 {
        (other.min - self.max).max(self.min - other.max)
    }
}
