//! Seeded mutation of sound input. `FUZZ_SCALE=1000 cargo test` runs that many times the rounds.

use oorandom::Rand32;

use super::paste::tests::FORMS;
use super::read::tests::EVERY_KEY;
use super::{Lesson, paste, write};
use crate::words::{Language, Message, Words, typed};

const SCRAPS: &[&str] = &[
    "0",
    "-0",
    "1e7",
    "1e-7",
    "1e999",
    "nan",
    "inf",
    "9223372036854775807",
    "000",
    "-",
    "+",
    ",",
    ".",
    ";",
    " ",
    "\t",
    "\n",
    "\r",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "\"",
    "'",
    "=",
    ":",
    "#",
    "\\",
    "/*",
    "e",
    "f",
    "x",
    "°",
    "−",
    "９",
    "İ",
    "é",
    "\u{301}",
    "\u{feff}",
    "\0",
    "[]",
    "{}",
    "\"\"",
    "\"auto\"",
    "\"A\"",
    "true",
    "1979-05-27",
    "[[page]]\n",
    "[[shape]]\n",
    "[page.exercise]\n",
];

pub fn rounds(usual: u64) -> u64 {
    usual * std::env::var("FUZZ_SCALE").map_or(1, |scale| scale.parse().expect("a whole number"))
}

/// Up to three changes: to characters, to what follows an equals sign, or to whole lines.
fn mutated(samples: &[&str], seed: u64) -> String {
    let mut random = Rand32::new(seed);
    let mut below = |count: usize| random.rand_range(0..count as u32) as usize;
    let mut lines: Vec<String> =
        samples[below(samples.len())].split('\n').map(String::from).collect();
    for _ in 0..=below(3) {
        let (at, other) = (below(lines.len()), lines[below(lines.len())].clone());
        let (line, scrap) = (&mut lines[at], SCRAPS[below(SCRAPS.len())]);
        let start = line.floor_char_boundary(below(line.len() + 1));
        let end = line.floor_char_boundary(start + below(4));
        let value = line.find('=').map_or(start, |sign| sign + 1);
        match below(7) {
            0 => line.replace_range(start..end, ""),
            1 => line.replace_range(value.., scrap),
            2 => line.replace_range(value.., other.split_once('=').map_or("", |(_, value)| value)),
            3 => line.clear(),
            4 => lines.insert(at, other),
            _ => line.replace_range(start..end, scrap),
        }
    }
    lines.join("\n")
}

/// Saying a message also checks that it exists and has its arguments.
fn assert_readable(words: &Words, message: &Message) {
    let text = words.say(message).plain();
    assert!(text.ends_with(['.', '?']) && text.len() < 2000, "{text}");
}

#[test]
fn typed_values_are_finite_or_explained() {
    let words = Words::new(Language::ENGLISH);
    for seed in 0..rounds(10_000) {
        let text = mutated(&["-1.5", "1 234,5°", "2e3", "(1.5, -2)", "1,5; −2", "1.5 -2"], seed);
        for outcome in [typed::number(&text).map(glam::DVec2::splat), typed::vector(&text)] {
            match outcome {
                Ok(value) => assert!(value.is_finite(), "{text}"),
                Err(message) => assert_readable(&words, &message),
            }
        }
    }
}

#[test]
fn pasted_vertices_are_finite_or_explained() {
    let words = Words::new(Language::ENGLISH);
    for seed in 0..rounds(5_000) {
        let text = mutated(FORMS, seed);
        match paste::vertices(&text) {
            Ok(points) => assert!(points.iter().all(|point| point.is_finite()), "{text}"),
            Err(message) => assert_readable(&words, &message),
        }
    }
}

#[test]
fn a_file_is_explained_or_its_scenes_can_be_saved() {
    let words = Words::new(Language::ENGLISH);
    for seed in 0..rounds(600) {
        let source = mutated(&[EVERY_KEY], seed);
        match Lesson::parse("", &source) {
            Ok(lesson) => {
                let saved = write::set_scene(&source, None, &lesson.scene);
                assert_eq!(saved.as_ref(), Ok(&source), "{source}");
            }
            Err(problem) => {
                assert_readable(&words, &problem.message);
                let lines = 1..=source.split('\n').count();
                assert!(problem.line.is_some_and(|line| lines.contains(&line)), "{source}");
            }
        }
    }
}
