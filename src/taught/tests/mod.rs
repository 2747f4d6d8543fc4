//! What `algorithm!` checks of every algorithm.

mod random;
mod runtimes;
mod steps;
mod trials;

pub use random::Argument;
pub use runtimes::assert_same_answers;
pub use steps::assert_listed;
pub use trials::Trials;
