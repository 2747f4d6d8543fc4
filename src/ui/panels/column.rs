//! How the table, the code and the shape's sliders share one column.

use egui::{Id, Rect, TopBottomPanel, Ui, vec2};

use super::code::CodePane;
use super::{shapes, working};
use crate::ui::kit::{Kind, Look};
use crate::ui::state::PageState;

/// What the table keeps beside long code: its heading and a few rows, under any plot.
const USEFUL_TABLE: f32 = 150.0;
/// What dragging leaves of each part.
const LEAST_PART: f32 = 48.0;
const LEAST_CODE: f32 = 96.0;
/// What the code may claim by itself.
const MOST_CODE_SHARE: f32 = 0.6;
const ENLARGED_WIDTH: f32 = 512.0;

#[derive(Default)]
pub struct Column {
    /// These three are `None` until the user sets them.
    pub width: Option<f32>,
    table_height: Option<f32>,
    shapes_height: Option<f32>,
    /// The most that the table has needed on this page. If it shrank, the code would jump.
    tallest_table: f32,
    measured_for: Option<Id>,
}

impl Column {
    pub fn show(&mut self, ui: &mut Ui, look: &Look, state: &mut PageState, has_shapes: bool) {
        let (area, code) = (ui.available_rect_before_wrap(), CodePane::new(ui, look, state));
        let plot = state.analysis().working(&look.words, state.step()).plot_height;
        let [table, shapes] = self.heights(area.height(), code.as_ref(), plot, has_shapes);
        let part = |panel: TopBottomPanel, height: f32| {
            panel.exact_height(height.round()).frame(look.panel_frame(0, 0))
        };
        if has_shapes {
            part(TopBottomPanel::bottom("shapes"), shapes)
                .show_inside(ui, |ui| shapes::shapes(ui, look, state));
        }
        let needed = part(TopBottomPanel::top("table"), table)
            .show_inside(ui, |ui| working::working(ui, look, state));
        self.note_table(ui, state, needed.inner);
        let Some(code) = code else { return };
        code.show(ui, look, state, |ui| self.enlarge_button(ui, look, area.width()));
        let level = |y: f32| Rect::from_x_y_ranges(area.x_range().shrink(24.0), y..=y);
        let (top, bottom) = (area.top(), area.bottom());
        look.divider(ui, "over-code", level(top + table), &mut self.table_height, |at| at.y - top);
        if has_shapes {
            let line = level(bottom - shapes);
            look.divider(ui, "under-code", line, &mut self.shapes_height, |at| bottom - at.y);
        }
    }

    /// Of the table and of the shapes. The code has the rest. To make room for it, first the
    /// table scrolls, and then the shape's matrix is a scroll away.
    fn heights(&self, all: f32, code: Option<&CodePane>, plot: f32, has_shapes: bool) -> [f32; 2] {
        let wanted = code.map_or(0.0, CodePane::wanted_height).min(MOST_CODE_SHARE * all);
        let useful = self.tallest_table.min(USEFUL_TABLE + plot);
        let fits = all - wanted - useful >= shapes::HEIGHT;
        let usual = if fits { shapes::HEIGHT } else { shapes::SLIDERS_HEIGHT }.min(0.4 * all);
        let within = |height: f32, most: f32| height.min(most).max(LEAST_PART);
        let shapes = match has_shapes {
            true => within(self.shapes_height.unwrap_or(usual), all - LEAST_CODE - LEAST_PART),
            false => 0.0,
        };
        let rest = all - shapes;
        if code.is_none() {
            return [rest, shapes];
        }
        let usual = self.tallest_table.min((rest - wanted).max(0.25 * rest));
        [within(self.table_height.unwrap_or(usual), rest - LEAST_CODE), shapes]
    }

    fn note_table(&mut self, ui: &Ui, state: &PageState, needed: f32) {
        let (test, width) = (state.analysis().setup.kind.id, ui.available_width() as u32);
        let page = Id::new((test, state.page().line, state.is_answer_hidden(), width));
        if self.measured_for.replace(page) != Some(page) || needed > self.tallest_table {
            self.tallest_table = needed;
            ui.ctx().request_repaint();
        }
    }

    /// What the dividers do, for a keyboard or a finger.
    fn enlarge_button(&mut self, ui: &mut Ui, look: &Look, width: f32) {
        let is_resized = self.width.or(self.table_height).or(self.shapes_height).is_some();
        let (symbol, tip) =
            if is_resized { ("⇲", "code-restore") } else { ("⇱", "code-enlarge") };
        let button = look.button_with(ui, symbol, Kind::Quiet, vec2(28.0, 24.0));
        if button.on_hover_text(look.words.text(tip)).clicked() {
            [self.width, self.table_height, self.shapes_height] =
                [width.max(ENLARGED_WIDTH), 0.0, 0.0].map(|size| (!is_resized).then_some(size));
        }
    }
}
