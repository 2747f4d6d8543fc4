//! What the user is doing, apart from how it is drawn.

mod attempt;
mod desk;
mod edits;
mod gesture;
mod history;
mod hunting;
mod lens;
mod playhead;
mod practice;
mod session;
mod snap;
mod standing;
mod tasks;

pub use attempt::{Attempt, Remark};
pub use desk::Desk;
pub use gesture::{Drag, Nudge, Precision, rounded, skipping_zero};
pub use lens::Lens;
pub use session::{Origin, Session, Stride};
pub use standing::Standing;
