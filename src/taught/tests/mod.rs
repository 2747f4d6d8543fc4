//! What `algorithm!` checks of every algorithm.

pub mod awkward;
pub mod pairs;
mod random;
mod runtimes;
mod steps;
mod swept;
mod trials;

pub use pairs::whole_box;
pub use random::{Argument, Random};
pub use runtimes::assert_same_answers;
pub use steps::assert_listed;
pub use trials::Trials;
