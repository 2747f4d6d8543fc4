//! An open lesson.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::desk::Desk;
use super::playhead::Seek;
use super::tasks::question;
use crate::lesson::{Lesson, Page, Start};
use crate::scenes::Control;

pub struct Session {
    /// Only ever read. A teacher's is shared with the document that it was parsed from.
    lesson: Rc<Lesson>,
    origin: Origin,
    /// Counted from 0. In editing, the lesson's own scene follows the last page.
    page: usize,
    /// Of that page.
    pub desk: Desk,
    /// The other pages, as they were left.
    shelved: BTreeMap<usize, Desk>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    BuiltIn,
    /// A teacher's lesson, as students see it.
    Own,
    /// A teacher's lesson or the sandbox, where what is arranged is kept.
    Editing,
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
    pub fn new(lesson: impl Into<Rc<Lesson>>, origin: Origin, page: usize) -> Self {
        let lesson = lesson.into();
        let page = page.min(last_page(&lesson, origin));
        let desk = desk_for(&lesson, origin, page);
        Self { desk, lesson, origin, page, shelved: BTreeMap::new() }
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn page(&self) -> usize {
        self.page
    }

    pub fn is_editing(&self) -> bool {
        self.origin == Origin::Editing
    }

    /// What progress is kept under. An author makes none.
    pub fn progress_key(&self) -> Option<String> {
        match self.origin {
            Origin::BuiltIn => Some(self.lesson.id.clone()),
            Origin::Own => Some(self.lesson.key_as_a_file()),
            Origin::Editing => None,
        }
    }

    /// Takes an edited lesson, in which the desk on show belongs to `page`.
    pub fn revise(&mut self, lesson: Rc<Lesson>, page: usize) {
        if page != self.page {
            self.shelved.clear();
        }
        (self.lesson, self.page) = (lesson, page);
        if let Some(page) = self.lesson.pages.get(page) {
            self.desk.revise(page);
        }
    }

    /// Of every page that has been opened.
    pub fn desks(&mut self) -> impl Iterator<Item = (usize, &mut Desk)> {
        let shelved = self.shelved.iter_mut().map(|(&page, desk)| (page, desk));
        shelved.chain([(self.page, &mut self.desk)])
    }

    /// Says whether there is such a page.
    pub fn turn_to(&mut self, page: usize) -> bool {
        let turns = page <= last_page(&self.lesson, self.origin) && page != self.page;
        if turns {
            let fresh = || desk_for(&self.lesson, self.origin, page);
            let desk = self.shelved.remove(&page).unwrap_or_else(fresh);
            let mut left = std::mem::replace(&mut self.desk, desk);
            left.leave();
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
        let seek = match stride {
            Stride::Step => Seek::By(by),
            Stride::Group => Seek::Group { forwards },
        };
        let stepped = !self.desk.is_veiled() && self.desk.seek(seek);
        if !stepped && self.turn_by(by) {
            match forwards {
                true => self.rewind(stride),
                false => _ = self.desk.seek(Seek::End),
            }
            self.desk.skip_animation();
        }
    }

    /// Goes to where a clicker begins the page: the step that it opens on, unless that is the end.
    pub fn rewind(&mut self, stride: Stride) {
        let (study, page) = (self.desk.study(), self.desk.page());
        let first = match (page.start, stride) {
            (Start::Step(step), _) => step,
            (Start::Last, Stride::Step) => 0,
            (Start::Last, Stride::Group) => study.outline.group(0).end.saturating_sub(1),
        };
        if question(page).is_none() {
            self.desk.seek(Seek::Step(first));
        }
    }

    /// Whether the steps stand where the page opened.
    pub fn is_unstepped(&self) -> bool {
        self.desk.step() == self.desk.study().step_at(self.desk.page().start)
    }

    /// The settings that get a control: the page's choice, or all of them for an author.
    pub fn controls(&self) -> Vec<&'static crate::scenes::Setting> {
        let heeded = self.desk.study().setup.heeded_settings();
        if self.is_editing() {
            return heeded;
        }
        let find = |id: &String| heeded.iter().copied().find(|setting| setting.id == id);
        self.desk.page().controls.iter().filter_map(find).collect()
    }

    /// The setting behind the page's start button.
    pub fn clock(&self) -> Option<&'static str> {
        let mut controls = self.controls().into_iter();
        controls
            .find(|setting| matches!(setting.control, Control::Clock { .. }))
            .map(|setting| setting.id)
    }
}

fn last_page(lesson: &Lesson, origin: Origin) -> usize {
    lesson.pages.len().saturating_sub(usize::from(origin != Origin::Editing))
}

/// A bare scene gets a blank page.
fn desk_for(lesson: &Lesson, origin: Origin, page: usize) -> Desk {
    let bare = || Page { scene: lesson.scene.clone(), ..Page::default() };
    let page = lesson.pages.get(page).cloned().unwrap_or_else(bare);
    if origin == Origin::Editing { Desk::editable(page) } else { Desk::new(page) }
}
