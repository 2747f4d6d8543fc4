//! The table of the working.

use egui::{CursorIcon, Margin, Rangef, Rect, Sense, TopBottomPanel, Ui, pos2, vec2};
use glam::DVec2;

use super::scroll::{following, soften_edges};
use crate::explain::Row;
use crate::figure::{Camera, Drawing, Sketch, Style};
use crate::geometry::Interval;
use crate::ui::kit::{Look, SMALL};
use crate::ui::state::{PageState, Seek};
use crate::words::Role;

const ROW: Style = Style::sized(14.0);
const SHADOWS_WIDTH: f32 = 74.0;

/// Returns the height at which it would not scroll.
pub fn working(ui: &mut Ui, look: &Look, state: &mut PageState) -> f32 {
    let mut height = 0.0;
    following(ui, "table", Margin::symmetric(18, 12), |ui| {
        let current_row = table(ui, look, state);
        height = ui.min_rect().height() + 25.0;
        soften_edges(ui, look.theme.panel, 6.0);
        current_row
    });
    height
}

/// Returns where the row of the current step is.
fn table(ui: &mut Ui, look: &Look, state: &mut PageState) -> Option<Rangef> {
    if state.is_answer_hidden() {
        look.heading(ui, &look.words.text("working"), Role::Muted);
        look.text(ui, look.words.text("veiled-working"), SMALL);
        return None;
    }
    let step = state.step();
    let working = state.analysis().working(&look.words, step);
    look.heading(ui, &working.title, Role::Muted);
    if working.plot_height > 0.0 {
        plot(ui, look, state, working.plot_height);
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut current_row = None;
    let column = shadow_column(ui, look, &working.rows);
    for row in &working.rows {
        let response = show_row(ui, look, row, step, column);
        if row.steps.contains(&step) {
            current_row = Some(response.rect.y_range().expand(6.0));
        }
        if response.clicked() {
            state.seek(Seek::Step(row.steps.end - 1));
        }
    }
    current_row
}

/// Between the longest label and the longest value, and in the middle if there is room.
fn shadow_column(ui: &Ui, look: &Look, rows: &[Row]) -> Rangef {
    let (all, width) =
        (ui.max_rect().x_range(), |text| look.typeset(ui, text, ROW, f32::INFINITY).size.x + 10.0);
    let rows = || rows.iter().filter(|row| row.shadows.is_some());
    let left = all.min + rows().map(|row| width(&row.label)).fold(0.0, f32::max);
    let right = all.max - rows().map(|row| width(&row.value)).fold(0.0, f32::max);
    let start = (all.center() - SHADOWS_WIDTH / 2.0).min(right - SHADOWS_WIDTH).max(left);
    Rangef::new(start, right.min(start + SHADOWS_WIDTH))
}

fn show_row(ui: &mut Ui, look: &Look, row: &Row, step: usize, column: Rangef) -> egui::Response {
    let width = ui.available_width();
    // What the test has yet to work out is grey, so that the colour follows the steps.
    let is_to_come = row.steps.start > step;
    let style = if is_to_come { ROW.role(Role::Muted) } else { ROW };
    let greyed = row.value.clone().restyled(&|span| (span.role, span.bold) = (None, false));
    let value = look.typeset(ui, if is_to_come { &greyed } else { &row.value }, style, width);
    let label = look.typeset(ui, &row.label, style, width);
    // A value that does not fit beside its label goes under it.
    let is_stacked = label.size.x + value.size.x + 10.0 > width;
    let height =
        if is_stacked { label.size.y + value.size.y } else { label.size.y.max(value.size.y) } + 8.0;
    let (id, rect) = ui.allocate_space(vec2(width, height));
    let sense = if row.steps.is_empty() { Sense::hover() } else { Sense::CLICK };
    let response = ui.interact(rect.expand2(vec2(8.0, 0.0)), id, sense);
    let is_hot = response.hovered() && !row.steps.is_empty();
    if row.steps.contains(&step) || is_hot {
        let fill =
            look.theme.selection.gamma_multiply(if row.steps.contains(&step) { 1.0 } else { 0.5 });
        ui.painter().rect_filled(response.rect, 6.0, fill);
    }
    if row.steps.contains(&step) {
        let marker = response.rect.with_max_x(response.rect.left() + 3.0).shrink2(vec2(0.0, 5.0));
        ui.painter().rect_filled(marker, 1.5, look.theme.colour(Role::Ink));
    }
    if let Some(shadows) = row.shadows.filter(|_| column.span() > 26.0) {
        let track = Rect::from_x_y_ranges(column, rect.center().y - 5.0..=rect.center().y + 5.0);
        small_shadows(ui, look, shadows, track, if is_to_come { 0.3 } else { 1.0 });
    }
    let top = |height: f32, stacked: f32| {
        if is_stacked { stacked } else { rect.center().y - height / 2.0 }
    };
    let label_at = pos2(rect.left(), top(label.size.y, rect.top() + 4.0));
    let value_at =
        pos2(rect.right() - value.size.x, top(value.size.y, rect.top() + 4.0 + label.size.y));
    look.put(ui, label, label_at);
    look.put(ui, value, value_at);
    if is_hot { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
}

fn small_shadows(ui: &Ui, look: &Look, shadows: [(Interval, Role); 2], track: Rect, alpha: f32) {
    let span = shadows[0].0.union(shadows[1].0);
    let x = |position: f64| {
        egui::lerp(track.x_range(), ((position - span.min) / span.length().max(1e-12)) as f32)
    };
    for ((shadow, role), top) in shadows.into_iter().zip([track.top(), track.bottom() - 4.0]) {
        let bar = Rect::from_min_max(
            pos2(x(shadow.min), top),
            pos2(x(shadow.max).max(x(shadow.min) + 3.0), top + 4.0),
        );
        if bar.is_finite() {
            ui.painter().rect_filled(bar, 1.0, look.theme.colour(role).gamma_multiply(alpha));
        }
    }
}

/// For a layout in which the working is out of sight.
pub fn plot_if_any(ui: &mut Ui, look: &Look, state: &PageState) {
    let height = state.analysis().working(&look.words, state.step()).plot_height;
    if height > 0.0 && !state.is_answer_hidden() {
        let panel = TopBottomPanel::top("plot").frame(look.panel_frame(18, 8));
        let height = height.min(ui.available_height() * 0.3);
        panel.show_inside(ui, |ui| plot(ui, look, state, height));
    }
}

fn plot(ui: &mut Ui, look: &Look, state: &PageState, height: f32) {
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));
    let size = DVec2::new(area.width().into(), height.into());
    let camera = Camera { centre: size / 2.0, zoom: 1.0, size, y_down: false };
    let mut sketch = Sketch { grid: false, ..Sketch::new(&camera) };
    state.analysis().run.plot(state.analysis().context(&look.words), state.step(), &mut sketch);
    let drawing =
        ui.fonts(|fonts| Drawing::new(&sketch, &camera, look.renderer(fonts), &|_| String::new()));
    let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(area));
    ui.shrink_clip_rect(area.expand(4.0));
    look.show(&ui, &drawing, area);
}
