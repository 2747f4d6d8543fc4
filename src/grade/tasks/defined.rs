//! Which tasks a program has a function for.

use super::list::TASKS;
use super::task::Task;
use crate::grade::call::Defined;
use crate::taught::CodeLanguage;
use crate::words::{Message, typed::excerpt};

const MOST_NEAR_NAMES: usize = 3;
/// Between 0 and 1.
const LEAST_LIKENESS: f64 = 0.5;

impl Task {
    /// In the order of the course. With none, the message lists the names that come near.
    pub fn defined_by(
        functions: &[Defined],
        language: CodeLanguage,
    ) -> Result<Vec<&'static Self>, Message> {
        let is_defined = |task: &&Self| task.among(functions, language).is_some();
        let tasks: Vec<&Self> = TASKS.iter().filter(is_defined).collect();
        if !tasks.is_empty() {
            return Ok(tasks);
        }
        let advice = renamings(&TASKS, functions, language).unwrap_or_else(|| {
            let names: Vec<String> = TASKS.iter().map(|task| task.function(language)).collect();
            message!("judge-all-names", names = names.join(", "))
        });
        Err(message!("judge-no-tasks", advice = advice))
    }

    /// Why the program cannot be asked this task's questions, if it cannot.
    pub fn misfit(&self, functions: &[Defined], language: CodeLanguage) -> Option<Message> {
        let function = self.function(language);
        if self.among(functions, language).is_none() {
            return Some(match renamings(std::slice::from_ref(self), functions, language) {
                Some(advice) => message!("judge-misnamed", function = function, advice = advice),
                None => message!("judge-no-function", function = function),
            });
        }
        // JavaScript makes a call with any number of arguments.
        self.miscount(functions, language).filter(|_| language != CodeLanguage::JavaScript)
    }

    /// What to say if the function declares another number of arguments than it is given.
    pub fn miscount(&self, functions: &[Defined], language: CodeLanguage) -> Option<Message> {
        let (defined, parameters) = (self.among(functions, language)?, self.parameters(language));
        let takes =
            defined.arguments.as_ref().filter(|takes| !takes.contains(&parameters.len()))?;
        Some(message!(
            "judge-argument-count",
            takes = parameters.len().clamp(*takes.start(), *takes.end()),
            needs = parameters.len(),
            outline = self.outline(language),
        ))
    }

    fn among<'a>(&self, functions: &'a [Defined], language: CodeLanguage) -> Option<&'a Defined> {
        let name = self.function(language);
        functions.iter().find(|function| function.name == name)
    }
}

/// For each of `tasks`, the function whose name is most like it, and like no other task's more.
fn renamings(tasks: &[Task], functions: &[Defined], language: CodeLanguage) -> Option<Message> {
    let bare = |name: &str| excerpt(name).to_lowercase().replace(['_', '-'], "");
    let nearest = |function: &Defined| {
        let likeness = |name| strsim::sorensen_dice(&bare(&function.name), &bare(name));
        let scored = TASKS
            .iter()
            .map(|task| (likeness(task.signature.function).max(likeness(task.id)), task));
        let (likeness, task) = scored.max_by(|one, other| one.0.total_cmp(&other.0))?;
        let renaming = format!("{} → {}", excerpt(&function.name), task.function(language));
        (likeness >= LEAST_LIKENESS && tasks.contains(task))
            .then_some((likeness, renaming, task.id))
    };
    let mut near: Vec<(f64, String, &str)> = functions.iter().filter_map(nearest).collect();
    near.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut named = std::collections::HashSet::new();
    near.retain(|near| named.insert(near.2));
    let near: Vec<String> = near.into_iter().take(MOST_NEAR_NAMES).map(|near| near.1).collect();
    (!near.is_empty()).then(|| message!("judge-near-names", names = near.join(", ")))
}
