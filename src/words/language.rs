use include_dir::{Dir, include_dir};

static TRANSLATIONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/words");

/// A language that has a folder in `assets/words/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(&'static str);

impl Language {
    /// What stands in for a missing translation.
    pub const ENGLISH: Self = Self("en");

    /// English first.
    pub fn all() -> Vec<Self> {
        let codes = TRANSLATIONS.dirs().filter_map(|folder| folder.path().to_str());
        let mut all: Vec<Self> = codes.map(Self).collect();
        all.sort_by_key(|language| (*language != Self::ENGLISH, language.0));
        all
    }

    /// From a code such as `cs`, or a locale such as `cs_CZ.UTF-8`.
    pub fn find(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        Self::all().into_iter().find(|language| language.0.eq_ignore_ascii_case(code))
    }

    pub fn code(self) -> &'static str {
        self.0
    }

    /// The text of each of its Fluent files.
    pub fn sources(self) -> impl Iterator<Item = &'static str> {
        let files = TRANSLATIONS.get_dir(self.0).into_iter().flat_map(Dir::files);
        files.filter_map(|file| file.contents_utf8())
    }
}
