//! The built-in lessons: every file in `lessons/`.

use include_dir::{Dir, include_dir};

use super::Lesson;

static LESSONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/lessons");

/// The id and the text of each built-in lesson.
pub fn sources() -> impl Iterator<Item = (&'static str, &'static str)> {
    LESSONS.files().filter_map(|file| {
        Some((file.path().to_str()?.strip_suffix(".toml")?, file.contents_utf8()?))
    })
}

pub fn source(id: &str) -> Option<&'static str> {
    sources().find(|(known, _)| *known == id).map(|(_, source)| source)
}

/// In the order of the course. A lesson that does not parse is left for `check` to report.
pub fn catalogue() -> Vec<Lesson> {
    let mut lessons: Vec<Lesson> =
        sources().filter_map(|(id, source)| Lesson::parse(id, source).ok()).collect();
    lessons.sort_by_key(|lesson| (lesson.chapter.is_none(), lesson.chapter, lesson.order));
    lessons
}
