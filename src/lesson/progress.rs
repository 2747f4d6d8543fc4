//! What counts as having finished a page.

use super::{Hunt, Lesson, Page, Progress};

impl Hunt {
    /// What progress is kept under.
    pub fn id(&self) -> String {
        format!("hunt-{}", self.mistake)
    }
}

impl Page {
    /// Of its exercise and its hunts.
    pub fn task_ids(&self) -> impl Iterator<Item = String> {
        self.exercise
            .iter()
            .map(|exercise| exercise.id.clone())
            .chain(self.hunts.iter().map(Hunt::id))
    }
}

impl Progress {
    pub fn has_finished(&self, index: usize, page: &Page) -> bool {
        self.seen.contains(&index) && page.task_ids().all(|id| self.solved.contains(&id))
    }
}

impl Lesson {
    pub fn first_unfinished_page(&self, progress: Option<&Progress>) -> Option<usize> {
        (0..self.pages.len()).find(|&index| {
            !progress.is_some_and(|done| done.has_finished(index, &self.pages[index]))
        })
    }
}
