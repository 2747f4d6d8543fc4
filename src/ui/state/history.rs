use crate::lesson::Scene;

/// Older changes are forgotten, except that the first scene is always kept.
const MOST_KEPT: usize = 500;

/// Undo and redo, by whole scenes.
#[derive(Default)]
pub struct History {
    past: Vec<Scene>,
    future: Vec<Scene>,
    /// Whether a gesture is under way, whose changes count as one.
    is_open: bool,
}

impl History {
    /// Call it with the scene that is about to change.
    pub fn record(&mut self, before: &Scene) {
        if !std::mem::replace(&mut self.is_open, true) {
            self.past.push(before.clone());
            self.future.clear();
        }
        if self.past.len() > MOST_KEPT {
            self.past.remove(1);
        }
    }

    /// For a change that is taken back, not undone.
    pub fn forget_last_if(&mut self, before: &Scene) {
        self.past.pop_if(|last| last == before);
    }

    /// Says whether a gesture had changed the scene.
    pub fn close(&mut self) -> bool {
        std::mem::take(&mut self.is_open)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self, now: &Scene) -> Option<Scene> {
        self.close();
        self.past.pop().inspect(|_| self.future.push(now.clone()))
    }

    pub fn redo(&mut self, now: &Scene) -> Option<Scene> {
        self.close();
        self.future.pop().inspect(|_| self.past.push(now.clone()))
    }
}
