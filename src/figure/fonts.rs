//! The typefaces: DejaVu, and a Japanese font from outside when there is one.

use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily};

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
    }
    fonts
}
