//! What all scenes share: the contract that they fill, and all that is built on it.
//!
//! Nothing here names a scene: what needs the list of them is handed [`SceneKinds`].

mod allowance;
mod analysis;
mod audit;
mod facts;
mod fault_grid;
mod fault_map;
mod faulty_run;
mod marking;
mod outline;
mod problems;
mod run;
mod scene_kind;
mod scene_kinds;
mod setup;
mod solution;
mod value_mark;
mod variants;
mod withholding;

pub use analysis::Analysis;
pub use audit::audit;
pub use facts::{Fact, Facts, Value};
pub use fault_grid::FaultGrid;
pub use fault_map::FaultMap;
pub use faulty_run::{Fault, FaultyRun};
pub use marking::{Accuracy, Judgement, READING_SLACK, is_right, judge, judge_place};
pub use outline::Outline;
pub use problems::{can_be_asked_of, fresh_problem, unused_problem};
pub use run::{Explanation, Moment, Row, Run, Working};
pub use scene_kind::{Control, Mistake, SceneKind, Setting};
pub use scene_kinds::SceneKinds;
pub use setup::{SceneContext, Setup};
pub use solution::{concerns_solution, corrected_solution};
pub use value_mark::ValueMark;
pub use variants::variant_of;
