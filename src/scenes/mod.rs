//! Scenes: each file here shows one test, by turning the steps of its algorithm into captions,
//! formulas, facts and marks. `kit/` holds what they share.

mod aabb;
mod any_shape;
mod axes;
mod boxes;
mod broad;
mod chain;
mod circle_circle;
mod circle_polygon;
mod circle_rect;
mod compound;
mod concave;
mod difference;
mod epa;
mod gjk;
mod kit;
mod minkowski;
mod obb;
mod pieces;
mod plain;
mod point_box;
mod point_disk;
mod projection;
mod push_out;
mod radial;
mod sat;
mod shell;
mod star;
mod swept;
mod to_world;
mod torch;
mod touching;
mod undo;

#[cfg(test)]
mod any_pair_tests;
#[cfg(test)]
mod figure_tests;
#[cfg(test)]
mod print_tests;
#[cfg(test)]
mod record;
#[cfg(test)]
pub mod tests;

pub use kit::*;

/// Every test. A scene that names none gets the first automatic one that fits its pair.
pub static TESTS: &[&Test] = &[
    &compound::TEST,
    &concave::TEST,
    &point_disk::TEST,
    &circle_circle::TEST,
    &point_box::TEST,
    &aabb::TEST,
    &circle_rect::TEST,
    &to_world::TEST,
    &star::TEST,
    &obb::TEST,
    &any_shape::TEST,
    &any_shape::circle::TEST,
    &projection::TEST,
    &torch::TEST,
    &sat::TEST,
    &circle_polygon::TEST,
    &push_out::TEST,
    &touching::TEST,
    &minkowski::TEST,
    &gjk::TEST,
    &epa::TEST,
    &swept::frames::TEST,
    &swept::windows::SLABS,
    &swept::circle::TEST,
    &swept::windows::MOVING_SAT,
    &broad::stepped::TEST,
    &broad::race::TEST,
    // Fits anything, so it stays last.
    &plain::TEST,
];
