use egui::{Vec2, vec2};

use crate::figure::{Drawing, Theme};

/// A whole figure, ready to be written out.
#[derive(Clone)]
pub struct Picture {
    /// From left to right, each with its size in points.
    pub panes: Vec<(Drawing, Vec2)>,
    pub theme: Theme,
    /// For those who cannot see it.
    pub description: String,
}

impl Picture {
    pub fn size(&self) -> Vec2 {
        let beside =
            |all: Vec2, (_, size): &(Drawing, Vec2)| vec2(all.x + size.x, all.y.max(size.y));
        self.panes.iter().fold(Vec2::ZERO, beside).max(Vec2::splat(1.0))
    }
}
