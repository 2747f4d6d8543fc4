//! Chapter 2: matrices.

pub mod any_shape;
pub mod obb;
pub mod star;
pub mod to_world;
