use unicode_normalization::UnicodeNormalization;

use crate::words::Message;
use crate::words::typed::excerpt;

/// Why a file was refused, with the likely fix.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// Counted from 1. `None` if it concerns the whole file.
    pub line: Option<usize>,
    pub message: Message,
}

impl Problem {
    pub fn at(line: usize, message: Message) -> Self {
        Self { line: Some(line), message }
    }

    /// The whole report: file, line, cause and fix.
    pub fn in_file(&self, file: &str) -> Message {
        let cause = self.message.clone();
        match self.line {
            Some(line) => message!("problem-at-line", file = file, line = line, cause = cause),
            None => message!("problem-in-file", file = file, cause = cause),
        }
    }
}

impl From<Message> for Problem {
    fn from(message: Message) -> Self {
        Self { line: None, message }
    }
}

/// What other tools call things, where spelling alone would not lead to the word used here.
const SYNONYMS: &[(&str, &[&str])] = &[
    ("kind", &["type", "shape"]),
    ("position", &["pos", "x", "y", "centre", "center", "translation"]),
    ("rotation", &["angle", "rot", "rotate"]),
    ("size", &["width", "height", "w", "h"]),
    ("radius", &["r"]),
    ("vertices", &["points", "corners", "verts"]),
    ("rect", &["box", "rectangle", "square", "aabb", "obb"]),
    ("circle", &["disk", "disc", "ellipse"]),
    ("polygon", &["triangle", "poly"]),
    ("format", &["version"]),
];

/// A sentence to follow "there is no such thing": the likeliest of `known`, or else a list of them.
pub fn advice<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Message {
    const MOST_LISTED: usize = 30;
    let known: Vec<&str> = known.into_iter().collect();
    match likeliest(&excerpt(wrong).nfkc().collect::<String>().to_lowercase(), &known) {
        Some(word) => message!("advice-did-you-mean", word = word),
        None if known.is_empty() => message!("advice-no-choices"),
        None if known.len() > MOST_LISTED => message!("advice-check-spelling"),
        None => message!("advice-choices", choices = known.join(", ")),
    }
}

fn likeliest<'a>(wrong: &str, known: &[&'a str]) -> Option<&'a str> {
    let synonym =
        SYNONYMS.iter().find(|(word, others)| others.contains(&wrong) && known.contains(word));
    let edits = |word: &&str| strsim::osa_distance(wrong, &word.to_lowercase());
    let is_near = |word: &&str| edits(word) <= word.chars().count().div_ceil(3).min(word.len() - 1);
    let words = known.iter().copied().filter(|word| !word.is_empty());
    synonym.map(|(word, _)| *word).or_else(|| words.filter(is_near).min_by_key(edits))
}
