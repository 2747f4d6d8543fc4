//! The row over the editor: which code it holds, and how to get other code into it.

use std::path::Path;

use egui::{Align, Layout, Ui, vec2};

use crate::figure::Style;
use crate::grade::Task;
use crate::taught::CodeLanguage;
use crate::ui::action::Action;
use crate::ui::kit::{Kind, Look, SMALL};
use crate::ui::state::{Source, Sources};
use crate::ui::{CodeRequest, Request};

const BUTTON: egui::Vec2 = vec2(0.0, 30.0);

pub fn show(ui: &mut Ui, look: &Look, task: &Task, sources: &mut Sources, source: Option<&Source>) {
    let file = sources.file(task).cloned();
    let size = vec2(ui.available_width(), BUTTON.y);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        match (&file, source) {
            (Some(file), _) => watched(ui, look, task, sources, file),
            (None, Some(source)) => written(ui, look, task, sources, source),
            (None, None) => {}
        }
    });
    if file.is_some() {
        ui.horizontal_top(|ui| {
            ui.add_space(8.0);
            look.text(ui, look.words.text("code-watching"), SMALL);
        });
    }
}

/// From right to left.
fn watched(ui: &mut Ui, look: &Look, task: &Task, sources: &mut Sources, file: &Path) {
    if look.button(ui, "code-stop-watching", Kind::Quiet).clicked() {
        sources.workbook.files.remove(task.id);
    }
    if look.button(ui, "copy-path", Kind::Quiet).clicked() {
        ui.ctx().copy_text(file.display().to_string());
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add_space(8.0);
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let name = look.line(ui, &name, Style::sized(14.0).bold(), ui.available_width());
        name.on_hover_text(file.display().to_string());
    });
}

/// From right to left.
fn written(ui: &mut Ui, look: &Look, task: &Task, sources: &mut Sources, source: &Source) {
    let (words, language) = (&look.words, source.language);
    let written = sources.written(task, language).cloned().unwrap_or_default();
    let mut replacement = None;
    if sources.can_watch {
        let button =
            look.button_with(ui, words.text("code-own-editor") + " ▾", Kind::Quiet, BUTTON);
        look.menu(ui, &button, 270.0, |ui| {
            if look.item(ui, words.text("code-create-file")) {
                let name = task.file_name(language);
                look.act(Request::Code(CodeRequest::CreateFile {
                    name,
                    text: source.text.clone(),
                }));
            }
            if look.item(ui, words.text("code-pick-file")) {
                look.act(Request::Code(CodeRequest::PickFile));
            }
        });
    }
    if written.text.is_some() {
        replacement = look.button(ui, "code-start-again", Kind::Quiet).clicked().then_some(None);
    } else if let Some(last) = written.earlier.last() {
        let is_undone = look.button(ui, "code-bring-back", Kind::Link).clicked();
        replacement = is_undone.then(|| Some(last.clone()));
    }
    if written.earlier.len() > usize::from(written.text.is_none()) {
        let button = look.symbol(ui, "↶", "code-earlier", Kind::Quiet);
        let label = |(index, text): (usize, &String)| {
            say!(words, "code-earlier-version", number = index + 1, lines = text.lines().count())
        };
        if let Some(chosen) =
            look.choose(ui, &button, 250.0, written.earlier.iter().enumerate().map(label))
        {
            replacement = Some(Some(written.earlier[chosen].clone()));
        }
    }
    if let Some(text) = replacement {
        sources.written_mut(task, language).replace(text);
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| choose_language(ui, look, language));
}

fn choose_language(ui: &mut Ui, look: &Look, language: CodeLanguage) {
    let button = look.button_with(ui, format!("{} ▾", language.name()), Kind::PLAIN, BUTTON);
    let option = |each: CodeLanguage| rich![Look::radio(each == language), each.name()];
    let chosen = look.choose(ui, &button, 150.0, CodeLanguage::RUNNABLE.into_iter().map(option));
    if let Some(chosen) =
        chosen.map(|index| CodeLanguage::RUNNABLE[index]).filter(|it| *it != language)
    {
        look.act(Action::CodeLanguage(chosen));
    }
}
