//! The students' programs that the interface has started.

use std::collections::BTreeMap;

use crate::grade::{Batch, Program, Report, Runner};
use crate::ui::{CodeReply, Reply, RunId};

#[derive(Default)]
pub struct Programs(BTreeMap<RunId, Running>);

struct Running {
    runner: Runner,
    /// How many reports it owes: one for loading, and one for each batch.
    due: usize,
}

impl Programs {
    pub fn start(&mut self, run: RunId, program: Program) {
        self.0.insert(run, Running { runner: Runner::start(program, || {}), due: 1 });
    }

    pub fn send(&mut self, run: RunId, batch: Batch) {
        if let Some(running) = self.0.get_mut(&run) {
            running.due += 1;
            running.runner.send(batch);
        }
    }

    pub fn stop(&mut self, run: RunId) {
        self.0.remove(&run);
    }

    pub fn are_at_work(&self) -> bool {
        self.0.values().any(|running| running.due > 0)
    }

    /// Never waits.
    pub fn take_replies(&mut self) -> Vec<Reply> {
        let mut replies = Vec::new();
        self.0.retain(|&run, running| {
            let mut is_alive = true;
            while let Some(report) = running.runner.poll() {
                match report {
                    Report::Loaded(_) | Report::Replies(_) => running.due -= 1,
                    Report::Broke(_) => is_alive = false,
                    Report::Printed(_) => {}
                }
                replies.push(Reply::Code(CodeReply::Report(run, report)));
            }
            is_alive
        });
        replies
    }
}

/// The app's own end would not wait for them to be ended.
impl Drop for Programs {
    fn drop(&mut self) {
        std::mem::take(&mut self.0).into_values().for_each(|running| running.runner.end());
    }
}
