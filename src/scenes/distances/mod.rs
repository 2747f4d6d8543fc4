//! Chapter 1: distances and boxes.

pub mod aabb;
pub mod circle_circle;
pub mod circle_rect;
pub mod point_box;
pub mod point_disk;
