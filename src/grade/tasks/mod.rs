//! The functions that a student can be asked for: their cases, and the true answers.

mod case;
mod defined;
mod families;
mod item;
mod list;
mod random;
mod scene;
mod solid;
mod task;
mod truth;

pub use case::Case;
pub use families::Trial;
pub use item::{Item, Measure};
pub use list::TASKS;
pub use random::Random;
pub use solid::Solid;
pub use task::Task;
pub use truth::Truth;
