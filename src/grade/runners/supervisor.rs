//! Starts a program, carries its lines, and keeps it to its time and memory.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::engine::{Engine, Event, not_started};
use super::group::Group;
use super::process::{Process, shell_command};
use super::program::Program;
use super::{csharp, python};
use crate::grade::call::{Batch, Breakdown, Report};
use crate::grade::deadline::Deadline;
use crate::grade::protocol::Conversation;
use crate::taught::CodeLanguage;

const TICK: Duration = Duration::from_millis(100);
const BETWEEN_IDLE_CHECKS: Duration = Duration::from_secs(2);
const MOST_OUTPUT_KEPT: usize = 1500;

pub fn run(
    program: &Program,
    events: &Sender<Event>,
    inbox: &Receiver<Event>,
    report: &dyn Fn(Report),
) {
    let mut waiting = Vec::new();
    let mut is_wanted = || {
        inbox.try_iter().all(|event| match event {
            Event::Batch(batch) => {
                waiting.push(batch);
                true
            }
            _ => false,
        })
    };
    let breakdown = start(program, events, &mut is_wanted).and_then(|engine| {
        let conversation = Conversation::new(program.language());
        let (started, deadline, output) = (Instant::now(), Deadline::default(), String::new());
        Supervisor { program, engine, conversation, waiting, started, deadline, output, report }
            .watch(inbox)
    });
    if let Err(breakdown) = breakdown {
        report(Report::Broke(breakdown));
    }
}

fn start(
    program: &Program,
    events: &Sender<Event>,
    is_wanted: &mut dyn FnMut() -> bool,
) -> Result<Box<dyn Engine>, Breakdown> {
    #[cfg(feature = "javascript")]
    if let Program::Source { language: CodeLanguage::JavaScript, text, .. } = program {
        return Ok(Box::new(
            super::javascript::JavaScript::start(text, events).map_err(not_started)?,
        ));
    }
    let group = Group::new().map_err(not_started)?;
    let command = match program {
        Program::Command { line, file } => shell_command(line, file.as_deref()),
        Program::Source { language, text, folder } => match language {
            CodeLanguage::Python => python::command(text, folder.as_deref(), &group)?,
            CodeLanguage::CSharp => csharp::command(text, &group, is_wanted)?,
            CodeLanguage::JavaScript | CodeLanguage::Rust => {
                let message = message!("runner-not-built-in", language = language.name());
                return Err(Breakdown::NoRuntime(message));
            }
        },
    };
    Ok(Box::new(Process::start(command, group, events).map_err(not_started)?))
}

struct Supervisor<'a> {
    program: &'a Program,
    engine: Box<dyn Engine>,
    conversation: Conversation,
    /// Batches that came before the program had loaded.
    waiting: Vec<Batch>,
    started: Instant,
    deadline: Deadline,
    /// The start of what was printed while loading, which may say why that failed.
    output: String,
    report: &'a dyn Fn(Report),
}

impl Supervisor<'_> {
    /// Returns `Ok` when told to stop.
    fn watch(mut self, inbox: &Receiver<Event>) -> Result<(), Breakdown> {
        let mut checked = Instant::now();
        let mut ended = None;
        loop {
            let asleep = Instant::now();
            let event = inbox.recv_timeout(if ended.is_some() { Duration::ZERO } else { TICK });
            // While the computer slept or stalled, the program did not run either.
            self.started += asleep.elapsed().saturating_sub(2 * TICK);
            match event {
                Ok(Event::Batch(batch)) => self.waiting.push(batch),
                Ok(Event::Line(line)) => self.hear(&line)?,
                Ok(Event::Broke(breakdown)) => return Err(breakdown),
                Ok(Event::Stop) | Err(RecvTimeoutError::Disconnected) => return Ok(()),
                // All its lines have now been heard.
                Err(RecvTimeoutError::Timeout) => {
                    if let Some(breakdown) = ended {
                        return Err(self.explained(breakdown));
                    }
                }
            }
            self.ask_waiting();
            let is_busy = self.conversation.is_busy();
            if ended.is_none()
                && checked.elapsed() >= if is_busy { TICK } else { BETWEEN_IDLE_CHECKS }
            {
                if self.engine.hoards_memory() {
                    return Err(Breakdown::OutOfMemory);
                }
                ended = self.engine.ended();
                checked = Instant::now();
            }
            if let Some(hang) = self.deadline.missed(&self.conversation, self.started.elapsed()) {
                return Err(ended.unwrap_or(hang));
            }
        }
    }

    fn ask_waiting(&mut self) {
        if !self.conversation.is_loaded() {
            return;
        }
        for batch in std::mem::take(&mut self.waiting) {
            self.engine.write(self.conversation.ask(&batch));
            self.conversation.finished().map(self.report);
        }
    }

    fn hear(&mut self, line: &str) -> Result<(), Breakdown> {
        if self.program.language() == CodeLanguage::CSharp && csharp::is_stack_overflow(line) {
            return Err(Breakdown::RecursedTooDeep);
        }
        for report in self.conversation.hear(line) {
            match &report {
                Report::Broke(breakdown) => return Err(breakdown.clone()),
                Report::Printed(text) if !self.conversation.is_loaded() => {
                    self.output +=
                        &text[..text.floor_char_boundary(MOST_OUTPUT_KEPT - self.output.len())];
                }
                _ => {}
            }
            (self.report)(report);
        }
        Ok(())
    }

    /// A command that fails before it loads has most likely printed a compiler's or shell's error.
    fn explained(&self, breakdown: Breakdown) -> Breakdown {
        let text = self.output.trim().to_owned();
        let is_command = matches!(self.program, Program::Command { .. });
        let has_failed = breakdown != Breakdown::Exited { code: Some(0) };
        if is_command && has_failed && !self.conversation.is_loaded() && !text.is_empty() {
            return Breakdown::NotLoaded { text, line: None, inside: None };
        }
        breakdown
    }
}
