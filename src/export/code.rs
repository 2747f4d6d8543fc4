//! The algorithms that a lesson teaches.

use crate::explain::Control;
use crate::lesson::{Lesson, Page, Scene};
use crate::scenes::SCENE_KINDS;
use crate::taught::Code;

impl Lesson {
    /// Each once, in the order in which a student meets them.
    pub fn algorithms(&self) -> Vec<&'static Code> {
        let mut found = Vec::new();
        for scene in self.pages_or_scene().iter().flat_map(choices) {
            found.extend(
                SCENE_KINDS.analyse(scene).outline.code.filter(|code| !found.contains(code)),
            );
        }
        found
    }
}

/// A page's scene, and then that scene with each option that its controls offer.
fn choices(page: &Page) -> Vec<Scene> {
    let test = SCENE_KINDS.analyse(page.scene.clone()).setup.kind;
    let mut scenes = vec![page.scene.clone()];
    for setting in page.controls.iter().filter_map(|id| test.setting(id)) {
        let Control::Choice(options) = setting.control else { continue };
        for option in 0..options.len() {
            let mut scene = page.scene.clone();
            scene.settings.insert(setting.id.to_owned(), option as f64);
            scenes.push(scene);
        }
    }
    scenes.retain(|scene| scene.validate().is_ok());
    scenes
}
