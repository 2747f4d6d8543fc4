//! Chapter 4: beyond separating axes.

pub mod broad;
pub mod epa;
pub mod gjk;
pub mod minkowski;
pub mod swept;
