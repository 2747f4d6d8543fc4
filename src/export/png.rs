//! A picture's SVG, turned into pixels.

use egui::epaint::text::Fonts;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::Picture;
use crate::words::Message;

/// Sharp on a slide and on paper.
const PIXELS_A_POINT: f32 = 2.0;
const LONGEST_SIDE: f32 = 4096.0;

impl Picture {
    /// `fonts` are those that its text was laid out in. No others are used.
    pub fn png(&self, fonts: &Fonts) -> Result<Vec<u8>, Message> {
        let failed = |cause: String| message!("export-no-png", cause = cause);
        let mut options = Options::default();
        for font in fonts.lock().fonts.definitions().font_data.values() {
            options.fontdb_mut().load_font_data(font.font.to_vec());
        }
        let tree =
            Tree::from_str(&self.svg(), &options).map_err(|error| failed(error.to_string()))?;
        let scale = PIXELS_A_POINT.min(LONGEST_SIDE / self.size().max_elem());
        let size = (self.size() * scale).floor().max([1.0; 2].into());
        let mut pixels =
            Pixmap::new(size.x as u32, size.y as u32).expect("each side is from 1 to LONGEST_SIDE");
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
        pixels.encode_png().map_err(|error| failed(error.to_string()))
    }
}
