//! The listing, with the current statement lit and any faulty line under the right one.

use egui::text::LayoutJob;
use egui::{Align, Color32, FontId, Layout, Margin, Rect, TextFormat, Ui, vec2};

use super::scroll::{following, soften_edges};
use crate::taught::CodeLanguage;
use crate::ui::action::Action;
use crate::ui::kit::{Kind, Look, SMALL};
use crate::ui::state::Desk;
use crate::words::Role;

const KEYWORDS: [&str; 15] = [
    "pub", "fn", "let", "mut", "for", "in", "if", "else", "return", "continue", "break", "while",
    "loop", "match", "as",
];

/// How much is kept in view above and below the lit statement, in points.
const CONTEXT: f32 = 56.0;

pub fn listing(ui: &mut Ui, look: &Look, desk: &Desk) {
    let Some(listing) = desk.study.outline.listing(CodeLanguage::default()) else { return };
    let (lines, theme) = (&listing.lines, &look.theme);
    egui::Frame::new().inner_margin(Margin { left: 18, right: 10, top: 2, bottom: 0 }).show(
        ui,
        |ui| {
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), 26.0),
                Layout::left_to_right(Align::Center),
                |ui| {
                    look.heading(ui, &look.words.text("code"), Role::Muted);
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        if look
                            .button_with(ui, look.words.text("copy"), Kind::Quiet, vec2(0.0, 24.0))
                            .clicked()
                        {
                            ui.ctx().copy_text(
                                lines.iter().map(|line| line.text.clone() + "\n").collect(),
                            );
                            look.act(Action::Confirm(message!("code-copied")));
                        }
                        look.text(ui, listing.file_name(), SMALL);
                    });
                },
            );
        },
    );
    ui.add_space(-6.0);
    let lit =
        if desk.is_veiled() { Vec::new() } else { desk.study.outline.lit(&listing, desk.step()) };
    let mistake = desk.hunting.as_ref().map(|hunting| hunting.duel().mistake);
    let edits = mistake.map(|mistake| listing.changes(mistake.id)).unwrap_or_default();
    following(
        ui,
        (listing.file_name(), desk.is_veiled()),
        Margin { left: 18, right: 12, top: 2, bottom: 10 },
        |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let (mut lit_area, mut faulty_area) = (Rect::NOTHING, Rect::NOTHING);
            for (index, line) in lines.iter().enumerate() {
                let edit = edits.iter().find(|edit| edit.right.contains(&index));
                let indent = line.text.len() - line.text.trim_start().len();
                let fill = match (lit.contains(&index), edit) {
                    (true, _) => theme.highlight,
                    (false, Some(_)) => theme.wash(Role::Gap),
                    (false, None) => Color32::TRANSPARENT,
                };
                let area = show_line(
                    ui,
                    look,
                    indent,
                    line.text.trim_start(),
                    fill,
                    edit.map(|_| ("✓", Role::Gap)),
                );
                lit_area = if lit.contains(&index) { lit_area.union(area) } else { lit_area };
                faulty_area = if edit.is_some() { faulty_area.union(area) } else { faulty_area };
                if let Some(edit) = edit.filter(|edit| edit.right.end == index + 1) {
                    for faulty in &edit.wrong {
                        let indent = faulty.len() - faulty.trim_start().len();
                        let area = show_line(
                            ui,
                            look,
                            indent,
                            faulty.trim_start(),
                            theme.wash(Role::Wrong),
                            Some(("✗", Role::Wrong)),
                        );
                        faulty_area = faulty_area.union(area);
                    }
                }
            }
            soften_edges(ui, theme.panel, 16.0);
            // During a hunt it is the faulty line that stays in view.
            let subject = if faulty_area.is_positive() { faulty_area } else { lit_area };
            let spare = (ui.clip_rect().height() - subject.height()) / 2.0;
            subject.is_positive().then(|| subject.y_range().expand(spare.clamp(0.0, CONTEXT)))
        },
    );
}

/// Indents are halved, and a line that is too long hangs, since the panel is narrow.
fn show_line(
    ui: &mut Ui,
    look: &Look,
    indent: usize,
    code: &str,
    fill: Color32,
    sign: Option<(&str, Role)>,
) -> Rect {
    let font = FontId::monospace(if ui.available_width() > 400.0 { 13.0 } else { 12.0 });
    let column = ui.fonts(|fonts| fonts.glyph_width(&font, ' '));
    let (left, hang) = (indent as f32 / 2.0 * column, 2.0 * column);
    let mut job = coloured(look, code, &font);
    job.wrap.max_width = (ui.available_width() - left - hang).max(60.0);
    job.sections.iter_mut().take(1).for_each(|first| first.leading_space = -hang);
    let galley = ui.fonts(|fonts| fonts.layout_job(job));
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), galley.size().y.max(8.0) + 2.0));
    ui.painter().rect_filled(
        area.with_min_x(area.left() - 14.0).with_max_x(area.right() + 4.0),
        0.0,
        fill,
    );
    ui.painter().galley(area.min + vec2(left + hang, 2.0), galley, Color32::PLACEHOLDER);
    if let Some((sign, role)) = sign {
        ui.painter().text(
            area.min + vec2(-11.0, 2.0),
            egui::Align2::LEFT_TOP,
            sign,
            font,
            look.theme.text(role),
        );
    }
    area
}

fn coloured(look: &Look, line: &str, font: &FontId) -> LayoutJob {
    let (code, comment) = line.split_at(line.find("//").unwrap_or(line.len()));
    let is_word = |character: char| character.is_alphanumeric() || character == '_';
    let mut job = LayoutJob::default();
    let mut add = |text: &str, role: Role| {
        job.append(
            text,
            0.0,
            TextFormat {
                line_height: Some(font.size + 4.0),
                ..TextFormat::simple(font.clone(), look.theme.text(role))
            },
        );
    };
    for token in code.split_inclusive(|character| !is_word(character)) {
        let word = token.trim_end_matches(|character| !is_word(character));
        add(word, if KEYWORDS.contains(&word) { Role::Shape(4) } else { Role::Ink });
        add(&token[word.len()..], Role::Ink);
    }
    add(comment, Role::Muted);
    job.sections.retain(|section| !section.byte_range.is_empty());
    job
}
