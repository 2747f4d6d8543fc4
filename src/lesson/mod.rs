//! Lessons and scenes: what their files hold, and what students have done with them.

mod change;
mod exercise;
mod page;
mod scene;
mod text;

pub use change::{Change, Field, Target};
pub use exercise::{Answer, Comparison, Condition, Exercise, Hunt, Operand, Question, Task};
pub use exercise::{Trap, TrapSource, Variation};
pub use page::{Discussion, Lesson, Notes, Page, Start};
pub use scene::{Body, Scene};
pub use text::Text;
