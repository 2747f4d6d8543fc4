//! The panel in which a student writes a task's function, runs it and has it checked.

mod answers;
mod feedback;
mod header;

use egui::{Frame, Id, Key, Margin, Modifiers, TopBottomPanel, Ui, vec2};

use super::scroll::{scrolling, soften_edges};
use super::task_card::TEXT;
use crate::figure::Style;
use crate::ui::action::Action;
use crate::ui::kit::{Editor, Kind, Look};
use crate::ui::room::WIDE;
use crate::ui::state::{OwnCode, PageState, Source, Sources};
use crate::words::{Rich, Role};

const BUTTON: egui::Vec2 = vec2(96.0, 38.0);
/// Of the room that the feedback shares with the editor, and of that once typing has resumed.
const MOST_FEEDBACK_SHARE: f32 = 0.45;
const MOST_SHARE_WHILE_TYPING: f32 = 0.34;
const FEEDBACK_MARGIN: Margin = Margin::symmetric(14, 10);

pub fn show(ui: &mut Ui, look: &Look, state: &mut PageState, sources: &mut Sources) {
    let is_answer_hidden = state.is_answer_hidden();
    let Some(code) = &mut state.own_code else { return };
    let task = code.task;
    let source = sources.source(task, look.code_language, &look.words);
    let shown = source.as_ref().ok();
    TopBottomPanel::top("code-header")
        .frame(look.panel_frame(10, 4))
        .show_inside(ui, |ui| header::show(ui, look, task, sources, shown));
    TopBottomPanel::bottom("code-controls").frame(look.panel_frame(14, 0)).show_inside(ui, |ui| {
        ui.add_space(8.0);
        answers::show(ui, look, code, shown, is_answer_hidden);
        ui.horizontal(|ui| controls(ui, look, code, shown));
        ui.add_space(9.0);
    });
    // The header may have changed it.
    let source = match sources.source(task, look.code_language, &look.words) {
        Ok(source) => source,
        Err(why) => {
            let frame = Frame::new().inner_margin(FEEDBACK_MARGIN);
            frame.show(ui, |ui| look.text(ui, look.words.say(&why), TEXT));
            return;
        }
    };
    let id = Id::new(("editor", task.id, source.language, &source.file));
    let faulty_line = code.faulty_line(&source);
    if !Editor::has_touch_keys(ui, id) {
        feedback_panel(ui, look, state, &source);
    }
    let Source { language, mut text, file } = source.clone();
    Editor { id, text: &mut text, language, is_read_only: file.is_some(), faulty_line }
        .show(ui, look);
    if text != source.text {
        sources.written_mut(task, language).text = Some(text);
    }
}

/// As tall as what it holds, up to a share of the editor's room.
fn feedback_panel(ui: &mut Ui, look: &Look, state: &mut PageState, source: &Source) {
    let memo = ui.id().with("feedback-height");
    let has_run = state.own_code.iter().any(OwnCode::has_run);
    let share = if has_run { MOST_FEEDBACK_SHARE } else { MOST_SHARE_WHILE_TYPING };
    let wanted: f32 = ui.data(|data| data.get_temp(memo)).unwrap_or(0.0);
    let height = (wanted + FEEDBACK_MARGIN.sum().y).min(share * ui.available_height());
    let panel = TopBottomPanel::bottom("code-feedback")
        .frame(Frame::NONE)
        .show_separator_line(wanted > 0.0);
    panel.exact_height(if wanted > 0.0 { height.ceil() } else { 0.0 }).show_inside(ui, |ui| {
        let headline = state.own_code.as_ref().and_then(|code| Some(code.outcome()?.grade.wrong));
        scrolling(ui, ("feedback", headline), FEEDBACK_MARGIN, |ui| {
            feedback::show(ui, look, state, source);
            let needed = ui.min_rect().height().round();
            if (needed - wanted).abs() > 1.5 {
                ui.data_mut(|data| data.insert_temp(memo, needed));
                ui.ctx().request_repaint();
            }
            soften_edges(ui, look.theme.panel, 16.0);
        });
    });
}

fn controls(ui: &mut Ui, look: &Look, code: &mut OwnCode, source: Option<&Source>) {
    let words = &look.words;
    let mut button = |label: Rich, kind: Kind, held: Modifiers, keys: &str| {
        let is_keyed = ui.input_mut(|input| input.consume_key(held, Key::Enter));
        let keys =
            if cfg!(target_os = "macos") { keys.replace("Ctrl", "Cmd") } else { keys.into() };
        let add = |ui: &mut Ui| look.button_with(ui, label, kind, BUTTON).on_hover_text(keys);
        ui.add_enabled_ui(source.is_some(), add).inner.clicked() || is_keyed
    };
    // Keys with Shift would also pass for those without, so Check comes first.
    let with_shift = Modifiers::COMMAND | Modifiers::SHIFT;
    let checks =
        button(words.text("code-check").into(), Kind::PRIMARY, with_shift, "Ctrl Shift Enter");
    let mut runs =
        button(rich!["▶  ", words.text("code-run")], Kind::PLAIN, Modifiers::COMMAND, "Ctrl Enter");
    ui.add_space(6.0);
    if look.tick(ui, words.text("hunt-shade"), code.is_shaded()).clicked() {
        code.toggle_shading();
        runs |= code.is_shaded() && !code.has_run();
    }
    match source.cloned() {
        Some(source) if checks => code.check(source),
        Some(source) if runs => code.run(source),
        _ => {}
    }
}

/// In the lesson's panel: what the function must do.
pub fn card(ui: &mut Ui, look: &Look, code: &OwnCode, is_solved: bool) {
    let (theme, words, language) = (&look.theme, &look.words, look.code_language.or_runnable());
    if ui.ctx().screen_rect().width() < WIDE {
        if look.button(ui, "code-open-editor", Kind::PRIMARY).clicked() {
            look.act(Action::ShowEditor);
        }
        ui.add_space(4.0);
    }
    let (role, heading) = match is_solved {
        true => (Role::Gap, format!("✓ {}", words.text("code-task-passed"))),
        false => (Role::Light, words.text("code-task")),
    };
    let fill =
        if is_solved { theme.wash(role) } else { theme.panel.lerp_to_gamma(theme.highlight, 0.75) };
    look.card(ui, fill, theme.colour(role), |ui| {
        look.heading(ui, &heading, role);
        let outline = Rich::from(code.task.outline(language)).restyled(&|span| span.code = true);
        look.text(ui, outline, Style::sized(14.0).leading(1.4));
        for paragraph in code.task.contract(words, language) {
            look.text(ui, paragraph, TEXT);
        }
    });
    ui.add_space(4.0);
    look.text(ui, say!(words, "code-how"), TEXT.role(Role::Muted));
}
