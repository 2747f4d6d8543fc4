//! A teacher's file as it stands in the window, and how that differs from the disk.

use std::path::PathBuf;
use std::sync::LazyLock;

use crate::lesson::{self, Lesson, Problem, Scene, Start, write};
use crate::scenes::{Setup, audit, concerns_solution, corrected_solution};
use crate::ui::state::Session;
use crate::ui::{File, OnDisk};
use crate::words::{Language, Message};

/// What a new document starts from, and is called until it has a title or a file.
pub static SANDBOX: LazyLock<Lesson> = LazyLock::new(|| {
    let source = lesson::source("sandbox").expect("the sandbox is built in");
    Lesson::parse("sandbox", source).expect("built-in lessons are tested")
});

pub struct Document {
    pub path: Option<PathBuf>,
    source: String,
    /// As `source` has it.
    lesson: Lesson,
    /// What the next page is made from.
    free_scene: Scene,
    /// What Save writes: `source`, with the free scene as its own if no page holds that.
    text: String,
    /// What the changes count from: the file as it was last read or written, or what a document
    /// without a file began as. Early drafts do not say.
    saved: Option<String>,
    pub caveat: Option<Caveat>,
    /// Where it was last on show.
    pub page: usize,
    pub is_editing: bool,
}

/// Something about the file that the teacher should know.
#[derive(Clone, Debug, PartialEq)]
pub enum Caveat {
    /// It opens, but would not pass `check`.
    Flawed(Message),
    /// Another program has left it unreadable.
    Broken(Message),
    /// Another program has written this, while there were unsaved changes here.
    Newer(String),
    /// It is no longer where it was opened.
    Missing,
    /// It comes from the draft of a window that did not close.
    Recovered,
}

impl Document {
    pub fn new(id: &str, path: Option<PathBuf>, source: String) -> Result<Self, Problem> {
        let lesson = Lesson::parse(id, &source)?;
        // A scene that no page holds is work in progress. Otherwise, go on from the last page.
        let is_on_a_page = lesson.pages.iter().any(|page| page.scene == lesson.scene);
        let last = lesson.pages.last().filter(|_| is_on_a_page);
        Ok(Self {
            path,
            free_scene: last.map_or(&lesson.scene, |page| &page.scene).clone(),
            text: source.clone(),
            saved: Some(source.clone()),
            caveat: None,
            page: 0,
            is_editing: lesson.pages.is_empty(),
            source,
            lesson,
        })
    }

    pub fn open(File { path, source }: File) -> Result<Self, Message> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut document = Self::new(&lesson::id_of(&path), Some(path), source)
            .map_err(|problem| problem.in_file(&name))?;
        // Students open files too. The editor's list of pages shows what is left out here.
        let mut flaws = audit(&document.lesson);
        flaws.retain(|flaw| !concerns_solution(flaw));
        document.caveat = flaws.first().map(|flaw| Caveat::Flawed(flaw.in_file(&name)));
        Ok(document)
    }

    pub fn of_scene(scene: &Scene) -> Result<Self, Message> {
        let source = write::new_file(&with_fitting_test(scene))?;
        Self::new(&SANDBOX.id, None, source).map_err(|problem| problem.message)
    }

    pub fn recover(
        path: Option<PathBuf>,
        source: String,
        saved: Option<String>,
    ) -> Result<Self, Message> {
        let id = path.as_deref().map_or(SANDBOX.id.clone(), lesson::id_of);
        let caveat = (saved.as_ref() != Some(&source)).then_some(Caveat::Recovered);
        let document = Self::new(&id, path, source).map_err(|problem| problem.message)?;
        Ok(Self { saved, caveat, ..document })
    }

    /// What can be had back from the file, as far as is known.
    pub fn saved(&self) -> Option<&str> {
        self.saved.as_deref().filter(|_| self.caveat != Some(Caveat::Missing))
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    /// What `check` would say of one page.
    pub fn problems(&self, page: usize) -> Vec<Problem> {
        audit(&Lesson { pages: vec![self.lesson.pages[page].clone()], ..Lesson::default() })
    }

    /// The first page that would not pass `check`, and why.
    pub fn first_flaw(&self) -> Option<Message> {
        (0..self.lesson.pages.len()).find_map(|page| {
            let cause = self.problems(page).into_iter().next()?.message;
            Some(message!("page-flawed", page = page + 1, cause = cause))
        })
    }

    /// The lesson as a session shows it.
    pub fn shown(&self) -> std::rc::Rc<Lesson> {
        let untitled = SANDBOX.title.clone().filter(|_| self.path.is_none());
        let title = self.lesson.title.clone().or(untitled);
        Lesson { title, scene: self.free_scene.clone(), ..self.lesson.clone() }.into()
    }

    pub fn name(&self, language: Language) -> &str {
        let is_untitled = self.lesson.title.is_none() && self.path.is_none();
        if is_untitled { SANDBOX.name(language) } else { self.lesson.name(language) }
    }

    /// What Save As offers.
    pub fn file_name(&self, language: Language) -> String {
        if let Some(name) = self.path.as_deref().and_then(|path| path.file_name()) {
            return name.to_string_lossy().into_owned();
        }
        let title = self.lesson.title.as_ref().map_or("", |title| title.get(language));
        let words = title.split(|character: char| !character.is_alphanumeric());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(6).collect();
        let stem: String = words.join("-").to_lowercase().chars().take(60).collect();
        format!("{}.toml", if stem.is_empty() { "lesson" } else { &stem })
    }

    fn is_edited(&self) -> bool {
        self.saved.as_ref() != Some(&self.text)
    }

    /// Whether closing it would lose something.
    pub fn is_unsaved(&self) -> bool {
        self.saved() != Some(&self.text)
    }

    /// Whether the file is known to hold something that another program wrote.
    pub fn is_contested(&self) -> bool {
        matches!(self.caveat, Some(Caveat::Broken(_) | Caveat::Newer(_)))
    }

    pub fn note_saved(&mut self, path: PathBuf, text: String) {
        self.lesson.id = lesson::id_of(&path);
        (self.path, self.saved, self.caveat) = (Some(path), Some(text), None);
    }

    /// Takes in what the file holds now. Says whether that replaced the lesson.
    pub fn follow(&mut self, contents: OnDisk) -> bool {
        let Some(path) = self.path.clone() else { return false };
        let newer = match contents {
            OnDisk::Missing => Err(Caveat::Missing),
            OnDisk::Unreadable(why) => Err(Caveat::Broken(why)),
            OnDisk::Text(source) if self.saved.as_ref().is_none_or(|saved| *saved == source) => {
                self.caveat.take_if(|old| !matches!(old, Caveat::Flawed(_) | Caveat::Recovered));
                return false;
            }
            OnDisk::Text(source) => Self::open(File { path, source }).map_err(Caveat::Broken),
        };
        match newer {
            Err(caveat) => self.caveat = Some(caveat),
            Ok(newer) if self.is_edited() && newer.text != self.text => {
                self.caveat = Some(Caveat::Newer(newer.text))
            }
            Ok(newer) => {
                *self = Self { page: self.page, is_editing: self.is_editing, ..newer };
                return true;
            }
        }
        false
    }

    /// Gives up the unsaved changes for what another program wrote.
    pub fn take_newer(&mut self) -> bool {
        let Some(Caveat::Newer(source)) = self.caveat.take() else { return false };
        self.saved = Some(self.text.clone());
        self.follow(OnDisk::Text(source))
    }

    /// Goes on with the unsaved changes, which now count from what another program wrote.
    pub fn ignore_newer(&mut self) {
        if let Some(Caveat::Newer(source)) = self.caveat.take() {
            self.saved = Some(source);
        }
    }

    /// Nothing changes unless all of it can be written.
    pub fn rewrite(
        &mut self,
        change: impl FnOnce(&str) -> Result<String, Message>,
    ) -> Result<(), Message> {
        let source = change(if self.lesson.pages.is_empty() { &self.text } else { &self.source })?;
        self.commit(source, self.free_scene.clone())
    }

    fn commit(&mut self, source: String, free_scene: Scene) -> Result<(), Message> {
        let lesson = Lesson::parse(&self.lesson.id, &source).map_err(|problem| problem.message)?;
        let is_on_a_page = lesson.pages.iter().any(|page| page.scene == free_scene);
        self.text = match is_on_a_page || lesson.scene == free_scene {
            true => source.clone(),
            false => write::set_scene(&source, None, &free_scene)?,
        };
        (self.source, self.lesson, self.free_scene) = (source, lesson, free_scene);
        self.caveat.take_if(|caveat| matches!(caveat, Caveat::Flawed(_)));
        Ok(())
    }

    /// Adds the free scene as the last page.
    pub fn add_page(&mut self, language: Language, start: Start) -> Result<(), Message> {
        let (page, scene) = (self.lesson.pages.len(), self.free_scene.clone());
        let new = write::NewPage { title: "", text: "", language, start, scene: &scene };
        self.rewrite(|source| {
            write::set_controls(&write::add_page(source, &new)?, page, &all_controls(&scene))
        })
    }

    pub fn delete_page(&mut self, page: usize) -> Result<(), Message> {
        let source = write::delete_page(&self.source, page)?;
        self.commit(source, self.free_scene.clone())
    }

    /// Writes in what has been arranged on the session's desks. What cannot be written is undone.
    pub fn absorb(&mut self, session: &mut Session) -> Result<(), Message> {
        let (mut outcome, mut has_changed) = (Ok(()), false);
        for (page, desk) in session.desks() {
            let held = self.lesson.pages.get(page).map_or(&self.free_scene, |page| &page.scene);
            if desk.scene() == held {
                continue;
            }
            let (held, scene) = (held.clone(), with_fitting_test(desk.scene()));
            if scene != held {
                has_changed = true;
                if let Err(why) = self.set_scene(page, &held, scene) {
                    desk.retract(held);
                    outcome = Err(why);
                }
            }
        }
        if has_changed {
            session.revise(self.shown(), session.page());
        }
        outcome
    }

    fn set_scene(&mut self, page: usize, old: &Scene, new: Scene) -> Result<(), Message> {
        if page == self.lesson.pages.len() {
            return self.commit(self.source.clone(), new);
        }
        self.rewrite(|source| {
            let source = with_true_solution(write::set_scene(source, Some(page), &new)?, page)?;
            match all_controls(&new) {
                controls if controls == all_controls(old) => Ok(source),
                controls => write::set_controls(&source, page, &controls),
            }
        })
    }
}

/// With the answer on record for a page's question brought up to date with its shapes.
fn with_true_solution(source: String, page: usize) -> Result<String, Message> {
    let lesson = Lesson::parse("", &source).map_err(|problem| problem.message)?;
    match corrected_solution(&lesson.pages[page]) {
        Some(answer) => write::set_solution(&source, page, &answer),
        None => Ok(source),
    }
}

fn all_controls(scene: &Scene) -> Vec<&'static str> {
    Setup::new(scene.clone()).heeded_settings().iter().map(|setting| setting.id).collect()
}

/// On screen, a test that no longer fits waits for the shapes to fit again. A file must not name it.
fn with_fitting_test(scene: &Scene) -> Scene {
    let Setup { mut scene, test, view, .. } = Setup::new(scene.clone());
    scene.test.take_if(|id| id != test.id);
    scene.view.take_if(|id| id != view);
    scene
}
