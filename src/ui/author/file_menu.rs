//! The File menu.

use std::path::{Path, PathBuf};

use egui::Ui;

use super::lesson_text::SANDBOX;
use super::flow::Errand;
use crate::ui::kit::{Kind, Look};
use crate::ui::state::Origin;
use crate::ui::{App, Request};
use crate::words::{Rich, Role};

const MOST_RECENT_SHOWN: usize = 6;

pub fn file_menu(ui: &mut Ui, app: &App) {
    let look = &app.look;
    let button = look.button(ui, "file-menu", Kind::Quiet);
    look.menu(ui, &button, 300.0, |ui| {
        let item = |ui: &mut Ui, id: &str| look.item(ui, look.words.text(id));
        if item(ui, "new-sandbox") {
            look.act(Errand::New(SANDBOX.scene.clone()));
        }
        if item(ui, "open-file") {
            look.act(Request::PickFile);
        }
        if app.shows_document() {
            ui.separator();
            if item(ui, "save") {
                look.act(Errand::Save(None));
            }
            if !app.in_browser && item(ui, "save-as") {
                look.act(Errand::SaveAs(None));
            }
            if !app.in_browser && item(ui, "open-in-editor") {
                look.act(Errand::OpenInEditor);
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
        look.act(Errand::New(session.desk.scene().clone()));
    }
    if session.origin() != Origin::BuiltIn {
        return;
    }
    let with_pages = app.author.document.iter().filter(|open| !open.lesson().pages.is_empty());
    for document in with_pages {
        if look.item(ui, say!(words, "copy-into", name = document.name(words.language))) {
            look.act(Errand::CopyIn(session.desk.scene().clone()));
        }
    }
    if look.item(ui, words.text("copy-lesson")) {
        look.act(Errand::CopyLesson(session.lesson().id.clone()));
    }
}

pub fn recent_files(ui: &mut Ui, look: &Look, recent: &[PathBuf], kind: Kind) {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    for path in recent.iter().take(MOST_RECENT_SHOWN) {
        let has_namesake = recent.iter().any(|other| other != path && name(other) == name(path));
        let folder = path.parent().filter(|_| has_namesake).map(|folder| name(folder) + "/");
        let label = rich![Rich::from(folder.unwrap_or_default()).role(Role::Muted), name(path)];
        let button = look.button_with(ui, label, kind, egui::vec2(0.0, 30.0));
        if button.on_hover_text(path.display().to_string()).clicked() {
            look.act(Request::Read(path.clone()));
            Look::close_menu(ui);
        }
    }
}
