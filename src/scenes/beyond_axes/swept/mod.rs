//! A moving shape against a still one: frame by frame, and by the tests that sweep a whole frame.

pub mod circle;
pub mod frames;
mod shot;
#[cfg(test)]
mod tests;
pub mod windows;

use crate::explain::{Control, Setting};
use crate::lesson::Scene;
use crate::scenes::common::shell;

const SPEED: Setting = Setting {
    id: "shell-speed",
    default: 150.0,
    control: Control::Slider { min: 15.0, max: 300.0, step: 5.0 },
};
const RATE: Setting = Setting {
    id: "frame-rate",
    default: 15.0,
    control: Control::Slider { min: 10.0, max: 120.0, step: 5.0 },
};
const SETTINGS: &[Setting] = &[SPEED, RATE, shell::AIM];

fn is_convex_polygon(scene: &Scene, body: usize) -> bool {
    let shape = &scene.bodies[body].shape;
    shape.is_polygonal() && shape.is_convex()
}
