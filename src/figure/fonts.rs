//! The typefaces: DejaVu, and a Japanese font from outside when there is one.

use std::sync::Arc;

use egui::epaint::text::Fonts;
use egui::{Color32, FontData, FontDefinitions, FontFamily, FontId};

pub fn bold() -> FontFamily {
    thread_local!(static NAME: Arc<str> = "bold".into());
    FontFamily::Name(NAME.with(Arc::clone))
}

/// DejaVu ends where the scripts of East Asia begin.
pub fn is_japanese(character: char) -> bool {
    matches!(character, '\u{3000}'..='\u{9fff}')
}

/// `japanese` is a font file and the index of the face in it.
pub fn definitions(japanese: Option<(Vec<u8>, u32)>) -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let faces = [
        (FontFamily::Proportional, "regular", dejavu::sans_condensed::regular()),
        (bold(), "bold", dejavu::sans_condensed::bold()),
        (FontFamily::Monospace, "code", dejavu::sans_mono::regular()),
    ];
    for (family, name, bytes) in faces {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        let fallbacks = [name, "regular"].into_iter().chain(japanese.as_ref().map(|_| "japanese"));
        fonts.families.insert(family, fallbacks.map(str::to_owned).collect());
    }
    if let Some((bytes, index)) = japanese {
        let face = FontData { index, ..FontData::from_owned(bytes) };
        fonts.font_data.insert("japanese".to_owned(), Arc::new(face));
        let sunk = japanese_baseline_error(fonts.clone());
        if let Some(face) = fonts.font_data.get_mut("japanese") {
            Arc::make_mut(face).tweak.baseline_offset_factor = -sunk;
        }
    }
    fonts
}

/// How far Japanese stands below Latin, in line heights: egui centres mixed fonts on each other.
fn japanese_baseline_error(definitions: FontDefinitions) -> f32 {
    let fonts = Fonts::new(1.0, 1024, definitions);
    let sample = fonts.layout_no_wrap("Aあ".into(), FontId::proportional(48.0), Color32::BLACK);
    match sample.rows[0].glyphs[..] {
        [latin, kana] => (kana.pos.y - latin.pos.y) / kana.font_impl_height,
        _ => 0.0,
    }
}
