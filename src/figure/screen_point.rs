//! Between the geometry's doubles and the painter's floats.

use egui::{Pos2, pos2};
use glam::{DVec2, dvec2};

pub fn pos(point: DVec2) -> Pos2 {
    pos2(point.x as f32, point.y as f32)
}

pub fn exact(point: Pos2) -> DVec2 {
    dvec2(point.x.into(), point.y.into())
}
