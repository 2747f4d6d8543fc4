//! Runs a student's program on the desktop, and ends it when it misbehaves.

mod csharp;
mod engine;
mod group;
#[cfg(feature = "javascript")]
mod javascript;
mod process;
mod program;
mod python;
mod supervisor;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use engine::Event;
pub use program::Program;

use super::call::{Batch, Breakdown, Report};

/// A program that stays alive between batches. Dropping this ends it, and all that it started.
pub struct Runner {
    events: Sender<Event>,
    reports: Receiver<Report>,
    supervisor: Option<JoinHandle<()>>,
}

impl Runner {
    /// Returns at once. `wake` is called from another thread whenever there is a new report.
    pub fn start(program: Program, wake: impl Fn() + Send + 'static) -> Self {
        let (events, inbox) = channel();
        let (outbox, reports) = channel();
        let report = move |report| {
            if outbox.send(report).is_ok() {
                wake();
            }
        };
        let sender = events.clone();
        let supervisor =
            std::thread::spawn(move || supervisor::run(&program, &sender, &inbox, &report));
        Self { events, reports, supervisor: Some(supervisor) }
    }

    /// A batch may be sent before the program has loaded, or has answered the last one.
    pub fn send(&self, batch: Batch) {
        // If the program has ended, a report says why.
        let _ = self.events.send(Event::Batch(batch));
    }

    /// The next report, if there is one yet.
    pub fn poll(&self) -> Option<Report> {
        self.reports.try_recv().ok()
    }

    /// Waits for the next report. One must be due: the program is loading, or has a batch.
    pub fn wait(&self) -> Report {
        self.reports.recv().unwrap_or(Report::Broke(Breakdown::Exited { code: None }))
    }

    /// Like dropping it, but waits until the program and its files are gone.
    pub fn end(mut self) {
        let supervisor = self.supervisor.take();
        drop(self);
        supervisor.map(JoinHandle::join);
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        let _ = self.events.send(Event::Stop);
    }
}
