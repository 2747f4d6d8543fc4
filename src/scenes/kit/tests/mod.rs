//! Marking and fresh problems, on the built-in lessons.

mod by_hand;
mod marking;
mod problems;

use crate::lesson::{self, Exercise, Lesson, Page};

/// A page, counted from 1, and its exercise.
fn exercise(id: &str, page: usize) -> (Page, Exercise) {
    let page = Lesson::parse(id, lesson::source(id).unwrap()).unwrap().pages.remove(page - 1);
    let exercise = page.exercise.clone().unwrap();
    (page, exercise)
}
