//! The list of recent files.

use std::path::{Path, PathBuf};

use egui::Ui;

use crate::ui::Request;
use crate::ui::kit::{Kind, Look};
use crate::words::{Rich, Role};

const MOST_RECENT_SHOWN: usize = 6;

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
