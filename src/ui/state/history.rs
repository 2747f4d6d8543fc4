//! A page's scene, with undo and redo.

use crate::explain::Analysis;
use crate::lesson::Scene;
use crate::scenes::SCENE_KINDS;

/// Older changes are forgotten, except that the first scene is always kept.
const MOST_KEPT: usize = 500;

pub struct History {
    present: Analysis,
    past: Vec<Scene>,
    future: Vec<Scene>,
    /// Whether a gesture is under way, whose changes count as one.
    is_open: bool,
}

impl History {
    pub(super) fn new(scene: Scene) -> Self {
        Self {
            present: SCENE_KINDS.analyse(scene),
            past: Vec::new(),
            future: Vec::new(),
            is_open: false,
        }
    }

    pub fn present(&self) -> &Analysis {
        &self.present
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// All changes until the next `close` are undone together.
    pub(super) fn change(&mut self, scene: Scene) {
        let before = self.replace(scene);
        if !std::mem::replace(&mut self.is_open, true) {
            self.past.push(before);
            self.future.clear();
        }
        if self.past.len() > MOST_KEPT {
            self.past.remove(1);
        }
    }

    /// Says whether a gesture had changed the scene.
    pub(super) fn close(&mut self) -> bool {
        std::mem::take(&mut self.is_open)
    }

    pub(super) fn undo(&mut self) {
        self.close();
        if let Some(scene) = self.past.pop() {
            let undone = self.replace(scene);
            self.future.push(undone);
        }
    }

    pub(super) fn redo(&mut self) {
        self.close();
        if let Some(scene) = self.future.pop() {
            let before = self.replace(scene);
            self.past.push(before);
        }
    }

    /// Goes back to `earlier`, and leaves nothing to redo of what came after it.
    pub(super) fn retract(&mut self, earlier: Scene) {
        self.past.pop_if(|last| *last == earlier);
        self.replace(earlier);
    }

    fn replace(&mut self, scene: Scene) -> Scene {
        std::mem::replace(&mut self.present, SCENE_KINDS.analyse(scene)).setup.scene
    }
}
