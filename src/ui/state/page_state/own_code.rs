//! Where a student's own code meets the page's shapes.

use super::PageState;
use crate::lesson::Scene;
use crate::ui::state::playhead::{Playhead, Seek};

impl PageState {
    /// Brings the code's case, and its map, into line with the shapes and the camera.
    pub fn update_own_code(&mut self, now: f64) {
        let (Some(code), setup) = (&mut self.own_code, &self.history.present().setup) else {
            return;
        };
        code.follow_scene(setup, now);
        let selected = self.selection.body();
        let probe =
            if setup.scene.pair.contains(&selected) { selected } else { setup.scene.pair[1] };
        if let Some(viewport) = self.viewports.get(0) {
            code.follow_view(setup, probe, &viewport.camera());
        }
    }

    /// Puts a failing case in place of the shapes, at its first step.
    pub fn step_through(&mut self, case: Scene) {
        let shown = self.scene().clone();
        if let Some(code) = &mut self.own_code {
            code.before_case.get_or_insert(shown);
            code.failing_case =
                code.outcome().and_then(|it| Some(it.grade.smallest.as_ref()?.case.clone()));
        }
        self.arrange(case);
        self.seek(Seek::Step(0));
        self.skip_animation();
    }

    pub fn leave_case(&mut self) {
        if let Some(scene) = self.own_code.as_mut().and_then(|code| code.before_case.take()) {
            self.arrange(scene);
            self.playhead = Playhead::new(&self.history.present().outline, self.page.start);
        }
    }
}
