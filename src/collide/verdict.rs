use crate::geometry::TOLERANCE;

/// How two shapes lie. Touching counts as a collision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// They share no point.
    Separated,
    /// They meet, but the smallest nudge would part them.
    Touching,
    /// One reaches into the other.
    Overlapping,
}

impl Verdict {
    pub(crate) const ALL: [Self; 3] = [Self::Separated, Self::Touching, Self::Overlapping];

    /// A positive gap is room between the shapes, and a negative one is an overlap.
    #[inline]
    pub(crate) fn from_gap(gap: f64) -> Self {
        Self::within(gap, TOLERANCE)
    }

    /// The verdict of a taught test, which only says whether things collide, at this gap.
    pub(crate) fn of(is_hit: bool, gap: f64) -> Self {
        match is_hit {
            false => Self::Separated,
            // Rounding can let a test accept a gap that is a hair over the tolerance.
            true if (-TOLERANCE..2.0 * TOLERANCE).contains(&gap) => Self::Touching,
            true => Self::Overlapping,
        }
    }

    /// For a gap that is not a plain length, and so needs a tolerance in its own units.
    #[inline]
    pub(crate) fn within(gap: f64, tolerance: f64) -> Self {
        if gap > tolerance {
            Self::Separated
        } else if gap < -tolerance {
            Self::Overlapping
        } else {
            Self::Touching
        }
    }

    /// True for touching and for overlapping.
    #[inline]
    pub fn is_collision(self) -> bool {
        self != Self::Separated
    }

    /// The word used in lesson files and in JSON.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Separated => "separated",
            Self::Touching => "touching",
            Self::Overlapping => "overlapping",
        }
    }
}
