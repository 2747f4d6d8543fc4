//! Figures as data. A scene fills a [`Sketch`] with marks in world coordinates, which have roles
//! instead of colours. A camera and a theme turn that into a [`Drawing`], which the screen and the
//! exports both paint.

mod axis;
mod body;
mod camera;
pub mod clip;
mod corners;
mod drawing;
pub mod fonts;
mod grid;
mod grip;
mod handle;
mod labels;
mod mark;
mod screen_point;
mod sketch;
mod theme;
mod typeset;

pub use axis::{Axis, Lane, lit_edges};
pub use camera::Camera;
pub use drawing::{Drawing, Primitive, Renderer};
pub use grip::{Area, Grip, Handle};
pub use mark::{Form, LabelStyle, Layer, Mark};
pub use sketch::{Badge, Sketch};
pub use theme::Theme;
pub use typeset::{Style, TextRun, Typeset};
