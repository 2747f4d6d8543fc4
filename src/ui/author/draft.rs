//! The document and the author's place in it, kept against a crash or a reload.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Document, SANDBOX};
use crate::words::Message;

/// The first release wrote only `path` and `source`, so all else needs a default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub path: Option<PathBuf>,
    pub source: String,
    /// What the changes count from.
    #[serde(default)]
    pub(super) saved: Option<String>,
    #[serde(default)]
    pub(super) place: Place,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Place {
    /// `None` is the scene after the last page, where a drag changes no page.
    pub(super) page: Option<usize>,
    pub(super) is_previewing: bool,
    /// The course map or a built-in lesson is on show instead.
    pub(super) is_hidden: bool,
    pub(super) selected: Option<usize>,
    /// The corners, so far, of a polygon that is being drawn.
    pub(super) drawing: Option<Vec<[f64; 2]>>,
    pub(super) list: Option<TypedList>,
}

/// What has been typed into the dialog for vertices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TypedList {
    pub(super) text: String,
    pub(super) replaces: bool,
    pub(super) y_down: bool,
    pub(super) adapts: Option<bool>,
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

    pub(super) fn document(&self) -> Result<Document, Message> {
        let saved = self.saved.clone();
        let mut document = Document::recover(self.path.clone(), self.source.clone(), saved)?;
        document.bookmark.page = self.place.page.unwrap_or(document.lesson().pages.len());
        document.bookmark.is_editing = !self.place.is_previewing;
        Ok(document)
    }

    /// Whether opening `document` is one way to ask for this draft's own.
    pub(super) fn continues(&self, document: &Document) -> bool {
        let is_plain = || document.lesson().scene == SANDBOX.scene;
        document.path() == self.path.as_ref()
            && (self.path.is_some() || self.saved.as_deref() == document.saved() || is_plain())
    }
}
