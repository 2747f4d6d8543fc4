//! Takes one program through all its tasks.

use std::path::Path;

use serde::Serialize;

use super::files::{is_program, language_of};
use crate::grade::{
    Batch, Breakdown, Defined, Grade, Grading, Program, Reply, Report, Runner, Task, read_source,
};
use crate::taught::CodeLanguage;
use crate::words::{Message, Words};

/// How every program is to be marked.
pub struct Order<'a> {
    /// With none, those that the program has a function for.
    pub tasks: Vec<&'static Task>,
    pub command: Option<&'a str>,
}

pub struct Marks {
    /// Its file, or else its command.
    pub name: String,
    pub language: CodeLanguage,
    pub grades: Result<Vec<Grade>, Message>,
    /// It could not be run here, which is not the student's fault.
    pub lacks_runtime: bool,
    /// For each grade, what the program printed on its smallest failing case.
    pub printed: Vec<String>,
}

impl Order<'_> {
    pub fn mark(&self, file: Option<&Path>) -> Marks {
        let name = file.map(|file| file.display().to_string());
        let name = name.or(self.command.map(str::to_owned)).unwrap_or_default();
        let program = self.program(file);
        let language = program.as_ref().map(Program::language).unwrap_or_default();
        let mut lacks_runtime = program.as_ref().err() == Some(&message!("grade-unknown-ending"));
        let graded = program.and_then(|program| {
            let mut session = Session { program, runner: None };
            let loaded = session.load();
            lacks_runtime = matches!(loaded, Err(Breakdown::NoRuntime(_)));
            self.grade(session, &loaded.map_err(|breakdown| breakdown.message())?)
        });
        let (grades, printed) = match graded {
            Ok((grades, printed)) => (Ok(grades), printed),
            Err(why) => (Err(why), Vec::new()),
        };
        Marks { name, language, grades, lacks_runtime, printed }
    }

    fn program(&self, file: Option<&Path>) -> Result<Program, Message> {
        if file.is_some_and(|folder| folder.read_dir().is_ok()) {
            return Err(message!("grade-no-files"));
        }
        if let Some(line) = self.command {
            // The file may also be a compiled program, of any size.
            if let Some(file) = file.filter(|file| is_program(file) || !file.exists()) {
                read_source(file)?;
            }
            return Ok(Program::Command {
                line: line.to_owned(),
                file: file.map(Path::to_path_buf),
            });
        }
        let file = file.expect("a file or a command is required");
        let text = read_source(file)?;
        let language = language_of(file).ok_or(message!("grade-unknown-ending"))?;
        let folder =
            std::path::absolute(file).ok().and_then(|file| Some(file.parent()?.to_owned()));
        Ok(Program::Source { language, text, folder })
    }

    fn grade(
        &self,
        mut session: Session,
        functions: &[Defined],
    ) -> Result<(Vec<Grade>, Vec<String>), Message> {
        let language = session.program.language();
        let tasks = match self.tasks[..] {
            [] => Task::defined_by(functions, language)?,
            _ => self.tasks.clone(),
        };
        let grade = |task| {
            let mut grade = session.grade(Grading::of(task, functions, language));
            let printed = session.repeat_failure(&mut grade);
            (grade, printed)
        };
        Ok(tasks.into_iter().map(grade).unzip())
    }
}

/// A program that is started afresh after a breakdown, so that one task cannot fail the next.
struct Session {
    program: Program,
    runner: Option<Runner>,
}

impl Session {
    fn load(&mut self) -> Result<Vec<Defined>, Breakdown> {
        let runner = self.runner.insert(Runner::start(self.program.clone(), || {}));
        loop {
            match runner.wait() {
                Report::Loaded(functions) => return Ok(functions),
                Report::Broke(breakdown) => return Err(self.end_with(breakdown)),
                Report::Printed(_) | Report::Replies(_) => {}
            }
        }
    }

    /// The replies, and what was printed meanwhile.
    fn ask(&mut self, batch: Batch) -> Result<(Vec<Reply>, String), Breakdown> {
        if self.runner.is_none() {
            self.load()?;
        }
        let runner = self.runner.as_ref().expect("it has loaded");
        runner.send(batch);
        let mut printed = String::new();
        loop {
            match runner.wait() {
                Report::Replies(replies) => return Ok((replies, printed)),
                Report::Printed(text) => printed += &text,
                Report::Broke(breakdown) => return Err(self.end_with(breakdown)),
                Report::Loaded(_) => {}
            }
        }
    }

    fn grade(&mut self, mut grading: Grading) -> Grade {
        while let Some(batch) = grading.next_batch() {
            match self.ask(batch) {
                Ok((replies, _)) => grading.take(replies),
                Err(breakdown) => grading.broke(breakdown),
            }
        }
        grading.grade().expect("no batch is left").clone()
    }

    /// Returns what it printed: of thousands of calls, this is the one whose output helps.
    fn repeat_failure(&mut self, grade: &mut Grade) -> String {
        let Some(failure) = grade.smallest.as_ref().filter(|_| self.runner.is_some()) else {
            return String::new();
        };
        let batch =
            Batch { signature: grade.task.signature, cases: vec![failure.case.arguments()] };
        if !grade.is_unexplained() {
            return self.ask(batch).map(|(_, printed)| printed).unwrap_or_default();
        }
        // Asked first, the case shows whether earlier calls were to blame.
        self.runner.take().into_iter().for_each(Runner::end);
        let (replies, printed) = self.ask(batch).unwrap_or_default();
        replies.iter().for_each(|reply| grade.compare(reply));
        printed
    }

    fn end_with(&mut self, breakdown: Breakdown) -> Breakdown {
        self.runner.take().into_iter().for_each(Runner::end);
        breakdown
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.runner.take().into_iter().for_each(Runner::end);
    }
}

impl Marks {
    pub fn passed(&self) -> bool {
        self.grades.as_ref().is_ok_and(|grades| grades.iter().all(Grade::passed))
    }

    pub fn json(&self, words: &Words) -> impl Serialize + use<> {
        #[derive(Serialize)]
        struct File<T> {
            file: String,
            tasks: Vec<T>,
            /// Why no task could be graded.
            error: Option<String>,
        }

        let grades = self.grades.iter().flatten();
        File {
            file: self.name.clone(),
            tasks: grades.map(|grade| grade.json(words, self.language)).collect(),
            error: self.grades.as_ref().err().map(|why| words.say(why).plain()),
        }
    }
}

#[cfg(all(test, feature = "javascript"))]
mod tests {
    use super::*;
    use crate::cli::grade::spreadsheet::csv;
    use crate::words::Language;

    fn row(name: &str, text: &str) -> String {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(name);
        std::fs::write(&file, text).unwrap();
        let order = Order { tasks: vec![Task::find("circle-circle").unwrap()], command: None };
        csv(&[order.mark(Some(&file))], &order.tasks, &Words::new(Language::ENGLISH))
    }

    #[test]
    fn state_that_only_a_fresh_start_shows_is_noticed() {
        let program = "let calls = 0;
            const circlesHit = (a, r, b, s) => (a.sub(b).length() <= r + s) === (calls++ === 0);";
        assert!(row("a.js", program).contains("in two ways"));
        assert!(!row("a.js", "const circlesHit = (a, r, b, s) => true;").contains("in two ways"));
    }

    #[test]
    fn a_file_that_does_not_load_gets_zero_and_one_that_cannot_be_run_a_blank() {
        assert!(row("a.js", "}").contains("a.js,0,0,"));
        assert!(row("a.java", "").contains("a.java,0,,"));
    }
}
