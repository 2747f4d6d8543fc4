//! The Japanese font, which is too large to embed and so comes from the system.

use fontdb::{Database, FaceInfo, Family, Query};

/// Faces drawn for Japanese, the best match for the other fonts first.
const FAMILIES: [&str; 12] = [
    "M PLUS 1",
    "Noto Sans CJK JP",
    "Noto Sans JP",
    "Source Han Sans JP",
    "Hiragino Sans",
    "Hiragino Kaku Gothic ProN",
    "Yu Gothic",
    "Meiryo",
    "IPAexGothic",
    "IPAPGothic",
    "TakaoPGothic",
    "VL PGothic",
];
/// Has Chinese forms of some kanji, but is readable and comes with many Linux systems.
const LAST_RESORT: &str = "Droid Sans Fallback";

/// A font file and the index of the face in it. Slow: it looks through every installed font.
pub fn japanese() -> Option<(Vec<u8>, u32)> {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts.with_face_data(japanese_face(&fonts)?.id, |file, index| (file.to_vec(), index))
}

fn japanese_face(fonts: &Database) -> Option<&FaceInfo> {
    let families: Vec<Family> =
        FAMILIES.into_iter().chain([LAST_RESORT]).map(Family::Name).collect();
    fonts.face(fonts.query(&Query { families: &families, ..Query::default() })?)
}
