//! The File menu.

use egui::Ui;

use super::command::FileCommand;
use super::lesson_text::SANDBOX;
use super::recent::recent_files;
use crate::ui::kit::Kind;
use crate::ui::state::Origin;
use crate::ui::{App, Request};

pub fn file_menu(ui: &mut Ui, app: &App) {
    let look = &app.look;
    let button = look.button(ui, "file-menu", Kind::Quiet);
    look.menu(ui, &button, 300.0, |ui| {
        let item = |ui: &mut Ui, id: &str| look.item(ui, look.words.text(id));
        if item(ui, "new-sandbox") {
            look.act(FileCommand::New(SANDBOX.scene.clone()));
        }
        if item(ui, "open-file") {
            look.act(Request::PickFile);
        }
        if app.offers_saving() {
            ui.separator();
            if item(ui, "save") {
                look.act(FileCommand::Save(None));
            }
            if !app.in_browser && item(ui, "save-as") {
                look.act(FileCommand::SaveAs(None));
            }
            if !app.in_browser && item(ui, "open-in-editor") {
                look.act(FileCommand::OpenInEditor);
            }
        }
        copies(ui, app);
        if !app.saved.recent.is_empty() {
            ui.separator();
            recent_files(ui, look, &app.saved.recent, Kind::Item);
        }
    });
}

fn copies(ui: &mut Ui, app: &App) {
    let (look, words) = (&app.look, &app.look.words);
    let Some(session) = app.session.as_ref().filter(|session| !session.is_editing()) else {
        return;
    };
    ui.separator();
    if look.item(ui, words.text("copy-to-sandbox")) {
        look.act(FileCommand::New(session.state.scene().clone()));
    }
    if session.origin() != Origin::BuiltIn {
        return;
    }
    let with_pages = app.author.document.iter().filter(|open| !open.lesson().pages.is_empty());
    for document in with_pages {
        if look.item(ui, say!(words, "copy-into", name = document.name(words.language))) {
            look.act(FileCommand::CopyIn(session.state.scene().clone()));
        }
    }
    if look.item(ui, words.text("copy-lesson")) {
        look.act(FileCommand::CopyLesson(session.lesson().id.clone()));
    }
}
