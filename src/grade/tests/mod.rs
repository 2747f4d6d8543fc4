//! The judge's two promises: a right program always passes, and a wrong one fails and learns why.

#[cfg(feature = "javascript")]
mod mutation;
#[cfg(feature = "javascript")]
mod programs;
mod right;
mod tasks;
mod wrong;

use crate::grade::{Argument, Grade, Grading, Reply, Returned, Task};

fn task(id: &str) -> &'static Task {
    Task::find(id).unwrap()
}

/// Of a program that is a Rust closure.
fn grade_replies(task: &'static Task, program: impl Fn(&[Argument]) -> Reply) -> Grade {
    let mut grading = Grading::new(task);
    while let Some(batch) = grading.next_batch() {
        grading.take(batch.cases.iter().map(|arguments| program(arguments)).collect());
    }
    grading.grade().unwrap().clone()
}

fn grade<T: Into<Returned>>(task: &'static Task, program: impl Fn(&[Argument]) -> T) -> Grade {
    grade_replies(task, |arguments| Reply::Returned(program(arguments).into()))
}
