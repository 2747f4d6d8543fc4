//! Keeping a draft up to date, and taking one up again.

use glam::DVec2;

use super::command::FileCommand;
use super::draft::{Draft, Place};
use super::vertices_dialog::VerticesDialog;
use crate::ui::action::Action;
use crate::ui::{App, Request};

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
        let corners = editing.and_then(|session| session.state.gesture().polygon());
        Some(Draft {
            path: document.path().cloned(),
            source: document.text().to_owned(),
            saved: document.saved().map(str::to_owned),
            place: Place {
                page: Some(document.bookmark.page),
                is_previewing: !document.bookmark.is_editing,
                is_hidden: !self.shows_document(),
                selected: editing.map(|session| session.state.selection().body()),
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
            self.run_command(FileCommand::Return);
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
        let state = &mut session.state;
        if let Some(body) = place.selected.filter(|&body| body < state.scene().bodies.len()) {
            state.select(body);
        }
        if let Some(corners) = &place.drawing {
            state.begin_polygon(corners.iter().copied().map(DVec2::from).collect());
        }
        self.author.vertices = place.list.clone().map(|list| VerticesDialog::resume(state, list));
    }
}
