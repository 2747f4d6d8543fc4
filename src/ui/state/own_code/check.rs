//! The judge's work on a program, and its result.

use super::sources::Source;
use crate::grade::{Grade, Grading};
use crate::words::{Language, Rich, Words};

pub enum Check {
    /// For the program to load.
    Waiting,
    Underway(Box<Grading>),
    Done(Box<Outcome>),
}

pub struct Outcome {
    pub grade: Grade,
    /// What was checked.
    pub source: Source,
    diagnosis: Option<(Language, Vec<Rich>)>,
}

impl Outcome {
    pub fn new(grade: Grade, source: Source) -> Self {
        Self { grade, source, diagnosis: None }
    }

    /// Finding a mistake's lesson is too slow for every frame.
    pub fn diagnosis(&mut self, words: &Words) -> Vec<Rich> {
        self.diagnosis.take_if(|(language, _)| *language != words.language);
        let fresh = || (words.language, self.grade.diagnosis(words));
        self.diagnosis.get_or_insert_with(fresh).1.clone()
    }
}
