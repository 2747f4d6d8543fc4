//! Figures as SVG and PNG, and lessons as pages to print. Nothing here needs a display.

mod answers;
mod booklet;
mod code;
mod exporter;
mod handout;
mod html;
mod picture;
#[cfg(not(target_arch = "wasm32"))]
mod png;
#[cfg(not(target_arch = "wasm32"))]
mod slide;
mod steps;
mod svg;
mod terms;
#[cfg(test)]
mod tests;
mod worksheet;

pub use exporter::{Exporter, description, print_fonts};
pub use handout::handout;
pub use picture::Picture;
pub use worksheet::{MOST_PROBLEMS, Order, Worksheet};
