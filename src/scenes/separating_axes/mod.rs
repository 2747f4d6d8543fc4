//! Chapter 3: separating axes.

pub mod circle_polygon;
pub mod compound;
pub mod concave;
pub mod projection;
pub mod push_out;
pub mod sat;
pub mod torch;
pub mod touching;
