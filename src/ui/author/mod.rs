//! The sandbox, and the teacher's own files.

mod banner;
mod document;
mod draft;
mod file_menu;
mod flow;
mod lesson_text;
mod pages;
mod panel;
mod prompt;
mod shapes;
mod test_picker;
mod vertices_dialog;
mod words_dialog;

use egui::Context;

use super::kit::Look;
use super::state::Session;
use crate::lesson::{Page, Problem};

pub use banner::banner;
pub use document::Document;
pub use lesson_text::SANDBOX;
pub use draft::Draft;
pub use file_menu::{file_menu, recent_files};
pub use flow::Errand;
pub use vertices_dialog::VerticesDialog;

#[derive(Default)]
pub struct Author {
    /// It stays open behind the course map and the built-in lessons.
    pub document: Option<Document>,
    prompt: Option<prompt::Prompt>,
    pub vertices: Option<VerticesDialog>,
    words: Option<words_dialog::WordsDialog>,
    saving: Option<flow::Saving>,
    /// What the platform has last been given.
    draft: Option<Draft>,
    /// The page that was last checked, and what is wrong with it.
    audited: (Page, Vec<Problem>),
}

impl Author {
    pub fn has_dialog(&self) -> bool {
        self.prompt.is_some() || self.vertices.is_some() || self.words.is_some()
    }

    pub fn show_dialogs(&mut self, ctx: &Context, look: &Look, session: Option<&mut Session>) {
        let Some(document) = &mut self.document else { return };
        if let Some(prompt) = self.prompt.take() {
            self.prompt = prompt.show(ctx, look, document);
        } else if let Some(session) = session.filter(|session| session.is_editing()) {
            self.vertices.take_if(|dialog| !dialog.show(ctx, look, &mut session.desk));
            self.words.take_if(|dialog| !dialog.show(ctx, look, document, session));
        } else {
            (self.vertices, self.words) = (None, None);
        }
    }
}
