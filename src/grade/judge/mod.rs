//! Decides whether a program is right, and if it is not, finds the plainest way to show that.

mod grade;
mod grading;
mod hints;
mod json;
mod mistakes;
mod notation;
mod ruling;
mod shared;
mod shrink;
mod wording;

pub use grade::Grade;
pub use grading::Grading;
pub use notation::{argument_text, returned_text};
pub use ruling::{Fault, Ruling};
