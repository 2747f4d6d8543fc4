//! What the swept tests answer. Time runs from 0 to 1 over one frame, during which the first shape
//! slides without turning and the second stands still.

use glam::DVec2;

use crate::geometry::Interval;

/// The first moment at which two shapes meet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    pub time: f64,
    /// Of length 1, out of the shape that stands still. It is zero if they meet from the start,
    /// since then no side was crossed.
    pub normal: DVec2,
}

/// The part of the frame in which the shapes could still meet, after some axes.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub enter: f64,
    pub exit: f64,
    /// From the axis that set `enter`.
    pub normal: DVec2,
}

impl Impact {
    pub const AT_ONCE: Self = Self { time: 0.0, normal: DVec2::ZERO };
}

impl Window {
    pub const WHOLE_FRAME: Self = Self { enter: 0.0, exit: 1.0, normal: DVec2::ZERO };

    /// Keeps the later entry and the earlier exit.
    pub fn narrow(&mut self, times: Interval, normal: DVec2) {
        if times.min > self.enter {
            (self.enter, self.normal) = (times.min, normal);
        }
        self.exit = self.exit.min(times.max);
    }

    pub fn is_shut(self) -> bool {
        self.enter > self.exit
    }

    pub fn impact(self) -> Option<Impact> {
        (!self.is_shut()).then_some(Impact { time: self.enter, normal: self.normal })
    }
}
