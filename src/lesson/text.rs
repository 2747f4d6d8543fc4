use std::collections::BTreeMap;

use crate::words::Language;

/// An author's words, in one language or several.
#[derive(Clone, Debug, PartialEq)]
pub enum Text {
    /// Shown whatever the reader's language.
    Single(String),
    /// By language code.
    Translated(BTreeMap<String, String>),
}

impl Text {
    /// In that language, or else in English, or else in any that there is.
    pub fn get(&self, language: Language) -> &str {
        match self {
            Self::Single(text) => text,
            Self::Translated(texts) => [language, Language::ENGLISH]
                .iter()
                .find_map(|language| texts.get(language.code()))
                .or(texts.values().next())
                .map_or("", String::as_str),
        }
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::Single(String::new())
    }
}
