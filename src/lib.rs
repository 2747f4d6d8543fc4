//! Shadowgap is a sandbox that teaches 2D collision detection.
//!
//! The library offers the shapes and the queries behind it: see [`geometry`] and [`collide`].

pub use glam;

#[macro_use]
mod words;

pub mod collide;
pub mod geometry;
mod lesson;
#[doc(hidden)]
pub mod platform;
mod ui;
