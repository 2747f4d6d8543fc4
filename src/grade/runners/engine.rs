//! What the supervisor needs of a running program.

use crate::grade::call::{Batch, Breakdown};

/// The bytes that a program may hold.
pub const MOST_MEMORY: usize = 512 << 20;

/// All that the supervisor waits for.
pub enum Event {
    Batch(Batch),
    Line(String),
    Broke(Breakdown),
    Stop,
}

/// Sends its output as events. Dropping it ends the program.
pub trait Engine {
    /// Never waits, even if the program is not reading.
    fn write(&self, lines: String);

    /// How the program has ended, where no event tells. Asked when its output is quiet.
    fn ended(&mut self) -> Option<Breakdown> {
        None
    }

    /// For a program whose memory has no limit of its own.
    fn hoards_memory(&mut self) -> bool {
        false
    }
}

/// The system would not give us a file, a thread or a process.
pub fn not_started(error: impl ToString) -> Breakdown {
    Breakdown::NoRuntime(message!("runner-not-started", cause = error.to_string()))
}
