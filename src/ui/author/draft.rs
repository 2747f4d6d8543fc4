//! The document and the author's place in it, kept against a crash or a reload.

use std::path::PathBuf;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::vertices_dialog::{TypedList, VerticesDialog};
use super::{Document, Errand, SANDBOX};
use crate::ui::action::Action;
use crate::ui::{App, Request};
use crate::words::Message;

/// The first release wrote only `path` and `source`, so all else needs a default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub path: Option<PathBuf>,
    pub source: String,
    /// What the changes count from.
    #[serde(default)]
    saved: Option<String>,
    #[serde(default)]
    place: Place,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Place {
    /// `None` is the scene after the last page, where a drag changes no page.
    page: Option<usize>,
    is_previewing: bool,
    /// The course map or a built-in lesson is on show instead.
    is_hidden: bool,
    selected: Option<usize>,
    /// The corners, so far, of a polygon that is being drawn.
    drawing: Option<Vec<[f64; 2]>>,
    list: Option<TypedList>,
}

impl Draft {
    /// Refuses one that could not be opened.
    pub fn from_json(json: &[u8]) -> Result<Self, Message> {
        let draft: Self = serde_json::from_slice(json).map_err(|_| message!("draft-damaged"))?;
        draft.document().map(|_| draft)
    }

    /// Whether it holds work that no file does.
    pub fn is_unsaved(&self) -> bool {
        self.saved.as_ref() != Some(&self.source)
            || self.place.drawing.iter().any(|corners| !corners.is_empty())
            || self.place.list.is_some()
    }

    fn document(&self) -> Result<Document, Message> {
        let saved = self.saved.clone();
        let mut document = Document::recover(self.path.clone(), self.source.clone(), saved)?;
        document.bookmark.page = self.place.page.unwrap_or(document.lesson().pages.len());
        document.bookmark.is_editing = !self.place.is_previewing;
        Ok(document)
    }

    /// Whether opening `document` is one way to ask for this draft's own.
    fn continues(&self, document: &Document) -> bool {
        let is_plain = || document.lesson().scene == SANDBOX.scene;
        document.path() == self.path.as_ref()
            && (self.path.is_some() || self.saved.as_deref() == document.saved() || is_plain())
    }
}

impl App {
    pub(in crate::ui) fn keep_draft(&mut self) {
        let draft = self.draft();
        if draft != self.author.draft {
            self.author.draft.clone_from(&draft);
            self.request(Request::KeepDraft(draft));
        }
    }

    pub(in crate::ui) fn draft(&self) -> Option<Draft> {
        let document = self.author.document.as_ref()?;
        let editing = self.session.as_ref().filter(|session| session.is_editing());
        let corners = editing.and_then(|session| session.desk.gesture().polygon());
        Some(Draft {
            path: document.path().cloned(),
            source: document.text().to_owned(),
            saved: document.saved().map(str::to_owned),
            place: Place {
                page: Some(document.bookmark.page),
                is_previewing: !document.bookmark.is_editing,
                is_hidden: !self.shows_document(),
                selected: editing.map(|session| session.desk.selection().body()),
                drawing: corners.map(|corners| corners.iter().map(DVec2::to_array).collect()),
                list: self.author.vertices.as_ref().and_then(VerticesDialog::typed),
            },
        })
    }

    /// It comes before whatever the window was started for, unless that is a built-in lesson.
    pub(in crate::ui) fn recover(&mut self, draft: Draft) {
        let document = match draft.document() {
            Ok(document) => document,
            Err(why) => return self.notices.warn(why),
        };
        let launched = self.author.document.take();
        self.take_up(document);
        if self.session.is_none() && (launched.is_some() || !draft.place.is_hidden) {
            self.apply(Action::Present(false));
            self.run_errand(Errand::Return);
            self.resume(&draft.place);
        } else if draft.is_unsaved() {
            self.notices.confirm(message!("recovered-on-map"));
        }
        if let Some(other) = launched.filter(|launched| !draft.continues(launched)) {
            self.replace_document(Ok(other));
        }
        // The platform holds this one, and must be told if it is given up.
        self.author.draft = Some(draft);
    }

    /// Takes up what was half done.
    fn resume(&mut self, place: &Place) {
        let Some(session) = self.session.as_mut().filter(|open| open.is_editing()) else { return };
        let desk = &mut session.desk;
        if let Some(body) = place.selected.filter(|&body| body < desk.scene().bodies.len()) {
            desk.select(body);
        }
        if let Some(corners) = &place.drawing {
            desk.begin_polygon(corners.iter().copied().map(DVec2::from).collect());
        }
        self.author.vertices = place.list.clone().map(|list| VerticesDialog::resume(desk, list));
    }
}
