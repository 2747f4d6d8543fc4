//! Questions that come before something is lost.

use egui::Context;

use super::Document;
use super::command::{FileCommand, Next};
use crate::ui::dialogs::modal;
use crate::ui::kit::{BODY, Kind, Look};
use crate::words::Role;

pub enum Prompt {
    Unsaved(Next),
    /// Saving might destroy what another program wrote.
    Contested(Option<Next>),
    DeletePage(usize),
}

const DANGER: Kind = Kind::Outlined(Role::Wrong);

impl Prompt {
    /// Returns itself until it is answered.
    pub fn show(self, ctx: &Context, look: &Look, document: &Document) -> Option<Self> {
        let language = look.words.language;
        let (title, question, choices): (_, _, &[(&str, Kind)]) = match &self {
            Self::Unsaved(_) => (
                "unsaved-title",
                message!("unsaved-question", name = document.name(language)),
                &[("save", Kind::PRIMARY), ("discard", DANGER)],
            ),
            Self::Contested(_) => (
                "contested-title",
                message!("contested-question", file = document.file_name(language)),
                &[("save-as", Kind::PRIMARY), ("path-replace", DANGER)],
            ),
            Self::DeletePage(page) => (
                "delete-page",
                message!("delete-page-question", page = page + 1),
                &[("delete-page", DANGER)],
            ),
        };
        let mut chosen = None;
        let stays = modal(ctx, look, title, 440.0, |ui| {
            look.text(ui, look.words.say(&question), BODY);
            ui.add_space(8.0);
            ui.horizontal_wrapped(|ui| {
                for &(id, kind) in choices.iter().chain(&[("cancel", Kind::PLAIN)]) {
                    let button = look.button(ui, id, kind);
                    if kind != DANGER && ui.memory(|memory| memory.focused().is_none()) {
                        button.request_focus();
                    }
                    chosen = chosen.or(button.clicked().then_some(id));
                }
            });
        });
        look.act(match (self, chosen) {
            (prompt, None) => return stays.then_some(prompt),
            (_, Some("cancel")) => return None,
            (Self::Unsaved(next), Some("save")) => FileCommand::Save(Some(next)),
            (Self::Unsaved(next), _) => FileCommand::Discard(next),
            (Self::Contested(next), Some("save-as")) => FileCommand::SaveAs(next),
            (Self::Contested(next), _) => FileCommand::Overwrite(next),
            (Self::DeletePage(page), _) => FileCommand::DeletePage(page),
        });
        None
    }
}
