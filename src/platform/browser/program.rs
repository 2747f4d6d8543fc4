//! A student's program, which `assets/web/programs.js` runs in a Worker.

use std::time::Duration;

use serde::Deserialize;

use super::page;
use crate::grade::{Batch, Breakdown, Conversation, Deadline, FLOOD, Report};
use crate::taught::CodeLanguage;
use crate::ui::RunId;

/// Dropping it ends the Worker.
pub struct Program {
    run: RunId,
    language: CodeLanguage,
    conversation: Conversation,
    deadline: Deadline,
    /// Since its code began to run. The wait for its language is not held against it.
    age: Option<Duration>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct News {
    lines: Vec<String>,
    has_begun: bool,
    end: Option<End>,
}

/// What the harness could not say itself.
#[derive(Deserialize)]
enum End {
    NoRuntime,
    OutOfMemory,
    RecursedTooDeep,
    Exited(Option<i32>),
}

impl Program {
    pub fn start(run: RunId, language: CodeLanguage, text: String) -> Result<Self, Breakdown> {
        if !matches!(language, CodeLanguage::JavaScript | CodeLanguage::Python) {
            let message = message!("browser-lacks-language", language = language.name());
            return Err(Breakdown::NoRuntime(message));
        }
        let arguments = [run.0.into(), language.ending().into(), text.into(), FLOOD.into()];
        page::call::<()>("startProgram", &arguments).ok();
        let (conversation, deadline) = (Conversation::new(language), Deadline::default());
        Ok(Self { run, language, conversation, deadline, age: None })
    }

    /// An empty batch is answered at once.
    pub fn send(&mut self, batch: &Batch) -> Option<Report> {
        let requests = self.conversation.ask(batch);
        page::call::<()>("writeToProgram", &[self.run.0.into(), requests.into()]).ok();
        self.conversation.finished()
    }

    /// Whether it has a deadline to miss.
    pub fn is_at_work(&self) -> bool {
        self.age.is_some() && self.conversation.is_busy()
    }

    /// Passes on what it has said in the time that has `passed` since the last call.
    pub fn listen(
        &mut self,
        passed: Duration,
        mut report: impl FnMut(Report),
    ) -> Result<(), Breakdown> {
        let news: News =
            page::call("readProgram", &[self.run.0.into()]).map_err(|_| self.no_runtime())?;
        for heard in news.lines.iter().flat_map(|line| self.conversation.hear(line)) {
            match heard {
                Report::Broke(breakdown) => return Err(breakdown),
                other => report(other),
            }
        }
        self.age = self.age.map(|age| age + passed).or(news.has_begun.then_some(Duration::ZERO));
        Err(match news.end {
            Some(End::NoRuntime) => self.no_runtime(),
            Some(End::OutOfMemory) => Breakdown::OutOfMemory,
            Some(End::RecursedTooDeep) => Breakdown::RecursedTooDeep,
            Some(End::Exited(code)) => Breakdown::Exited { code },
            None => {
                let hang = self.deadline.missed(&self.conversation, self.age.unwrap_or_default());
                return hang.map_or(Ok(()), Err);
            }
        })
    }

    fn no_runtime(&self) -> Breakdown {
        Breakdown::NoRuntime(message!("browser-cannot-load", language = self.language.name()))
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        page::tell("stopProgram", self.run.0);
    }
}
