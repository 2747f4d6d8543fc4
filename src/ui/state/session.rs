//! An open lesson.

use std::collections::BTreeMap;

use super::Desk;
use crate::lesson::{Lesson, Page};
use crate::scenes::Control;
use crate::ui::File;

pub struct Session {
    pub lesson: Lesson,
    /// `None` for a built-in lesson.
    pub file: Option<File>,
    /// Counted from 0.
    pub page: usize,
    pub desk: Desk,
    /// The other pages, as they were left.
    shelved: BTreeMap<usize, Desk>,
}

/// How far one press of a clicker goes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Stride {
    #[default]
    Step,
    /// Such as the four steps of an axis.
    Group,
}

impl Session {
    pub fn new(lesson: Lesson, file: Option<File>, page: usize) -> Self {
        let page = page.min(lesson.pages.len().saturating_sub(1));
        Self { desk: desk_for(&lesson, page), lesson, file, page, shelved: BTreeMap::new() }
    }

    /// Says whether there is such a page.
    pub fn turn_to(&mut self, page: usize) -> bool {
        let turns = page < self.lesson.pages.len() && page != self.page;
        if turns {
            let desk = self.shelved.remove(&page).unwrap_or_else(|| desk_for(&self.lesson, page));
            let mut left = std::mem::replace(&mut self.desk, desk);
            (left.drag, left.is_asking) = (None, false);
            self.shelved.insert(std::mem::replace(&mut self.page, page), left);
        }
        turns
    }

    pub fn turn_by(&mut self, pages: isize) -> bool {
        self.page.checked_add_signed(pages).is_some_and(|page| self.turn_to(page))
    }

    /// A clicker runs through every step of a page, and then on to the next page.
    pub fn click(&mut self, forwards: bool, stride: Stride) {
        let by = if forwards { 1 } else { -1 };
        let is_veiled = self.desk.is_veiled();
        let (outline, playhead) = (&self.desk.study.outline, &mut self.desk.playhead);
        let stepped = !is_veiled
            && match stride {
                Stride::Step => playhead.step_by(outline, by),
                Stride::Group => playhead.leap(outline, forwards, playhead.extent(outline)),
            };
        if !stepped && self.turn_by(by) && !self.desk.is_veiled() {
            let (outline, playhead) = (&self.desk.study.outline, &mut self.desk.playhead);
            match (forwards, stride) {
                (false, _) => playhead.go_to_end(),
                (true, Stride::Step) => playhead.go_to(outline, 0),
                (true, Stride::Group) => {
                    playhead.go_to(outline, outline.group(0).end.saturating_sub(1))
                }
            }
            playhead.arrive(outline);
        }
    }

    /// The settings that get a control: the page's choice, or all of them for a bare scene.
    pub fn controls(&self) -> Vec<&'static crate::scenes::Setting> {
        let test = self.desk.study.setup.test;
        if self.lesson.pages.is_empty() {
            return test.settings.iter().collect();
        }
        self.desk.page.controls.iter().filter_map(|id| test.setting(id)).collect()
    }

    /// The setting behind the page's start button.
    pub fn clock(&self) -> Option<&'static str> {
        let mut controls = self.controls().into_iter();
        controls
            .find(|setting| matches!(setting.control, Control::Clock { .. }))
            .map(|setting| setting.id)
    }
}

/// A bare scene gets a blank page.
fn desk_for(lesson: &Lesson, page: usize) -> Desk {
    let bare = || Page { scene: lesson.scene.clone(), ..Page::default() };
    Desk::new(lesson.pages.get(page).cloned().unwrap_or_else(bare))
}
