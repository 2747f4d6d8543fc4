//! What all scenes share: the contract that they fill, and all that is built on it.

mod allowance;
mod audit;
mod duel;
mod facts;
mod fault_map;
mod marking;
mod outline;
mod problems;
mod restaging;
mod run;
mod sighting;
mod solution;
mod stage;
mod study;
mod test;
#[cfg(test)]
mod tests;
mod withholding;

pub use audit::audit;
pub use duel::{Duel, Fault};
pub use facts::{Fact, Facts, Value};
pub use fault_map::FaultMap;
pub use marking::{Accuracy, Judgement, READING_SLACK, judge, judge_place};
pub use outline::Outline;
pub use problems::{can_be_asked_of, fresh_problem, unused_problem};
pub use restaging::restaged;
pub use run::{Explanation, Moment, Row, Run, Working};
pub use sighting::Sighting;
pub use solution::{concerns_solution, corrected_solution};
pub use stage::{Setup, Stage};
pub use study::Study;
pub use test::{Control, Mistake, Setting, Test};
