//! A labelled slider with a field for typing its value.

use std::ops::RangeInclusive;

use egui::text::{CCursor, CCursorRange};
use egui::{
    Align, CursorIcon, FontId, Id, Key, Modifiers, Rect, Sense, Stroke, TextEdit, Ui, WidgetInfo,
    pos2, vec2,
};

use super::Look;
use super::paint::disc;
use crate::figure::Style;
use crate::ui::action::Action;
use crate::ui::state::rounded;
use crate::words::Role;

const LEAST_FIELD_WIDTH: f32 = 66.0;
const LEAST_TRACK_WIDTH: f32 = 40.0;
const FIELD_FONT: FontId = FontId::proportional(14.0);
const LABEL_WIDTH: f32 = 76.0;
const HEIGHT: f32 = 26.0;

pub struct Slider {
    pub label: String,
    pub value: f64,
    /// Of the track. A typed value may lie outside it.
    pub range: RangeInclusive<f64>,
    pub step: f64,
    /// With Shift held.
    pub large_step: f64,
    pub is_angle: bool,
    pub role: Role,
}

/// A new value for a slider.
#[derive(Clone, Copy)]
pub struct Slid {
    pub value: f64,
    pub was_typed: bool,
}

impl Slider {
    pub fn show(&self, ui: &mut Ui, look: &Look) -> Option<Slid> {
        let label =
            look.typeset(ui, &self.label.as_str().into(), Style::sized(14.0), ui.available_width());
        // A long label gets a line to itself.
        let (indent, above) =
            if label.size.x > LABEL_WIDTH { (0.0, label.size.y) } else { (LABEL_WIDTH, 0.0) };
        let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), HEIGHT + above));
        let label_top = if above > 0.0 { row.top() } else { row.center().y - label.size.y / 2.0 };
        look.put(ui, label, pos2(row.left(), label_top));
        row.min += vec2(indent, above);
        let id = ui.id().with(&self.label);
        let width = self.field_width(ui, look, id.with("field"));
        let width = width.min(row.width() - LEAST_TRACK_WIDTH).max(LEAST_FIELD_WIDTH);
        let (track, field) = row.split_left_right_at_x(row.right() - width);
        let slid = self.track(ui, look, track.with_max_x(track.right() - 6.0), id);
        let typed = self.field(ui, look, field, id.with("field"));
        typed
            .map(|value| Slid { value, was_typed: true })
            .or(slid.map(|value| Slid { value, was_typed: false }))
    }

    fn track(&self, ui: &mut Ui, look: &Look, area: Rect, id: Id) -> Option<f64> {
        let response = ui
            .interact(area, id, Sense::click_and_drag())
            .on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), self.value, &self.label));
        let (rail, (min, max)) = (area.shrink2(vec2(9.0, 0.0)), self.range.clone().into_inner());
        let step =
            if ui.input(|input| input.modifiers.shift) { self.large_step } else { self.step };
        let mut wanted = response.interact_pointer_pos().map(|pointer| {
            min + (max - min)
                * f64::from(((pointer.x - rail.left()) / rail.width().max(1.0)).clamp(0.0, 1.0))
        });
        if response.has_focus() {
            let presses = |key: Key| {
                ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) as f64
            };
            let net = presses(Key::ArrowRight) + presses(Key::ArrowUp)
                - presses(Key::ArrowLeft)
                - presses(Key::ArrowDown);
            // A scale's slider must be able to step over the hole round zero.
            let stride = step.max(rounded((max - min) / 60.0, step) * f64::from(!self.is_angle));
            wanted = wanted.or((net != 0.0).then_some(self.value + net * stride));
        }
        let wanted = wanted
            .map(|value| rounded(value, step).clamp(min, max))
            .filter(|value| *value != self.value);

        let x_of = |value: f64| {
            egui::lerp(rail.x_range(), ((value - min) / (max - min)).clamp(0.0, 1.0) as f32)
        };
        let (colour, y) = (look.theme.colour(self.role), area.center().y);
        let thumb = pos2(x_of(wanted.unwrap_or(self.value)), y);
        let bar = |from: f32, to: f32| Rect::from_two_pos(pos2(from, y - 2.0), pos2(to, y + 2.0));
        ui.painter().rect_filled(bar(rail.left(), rail.right()), 2.0, look.theme.border);
        ui.painter().rect_filled(bar(x_of(0.0), thumb.x), 2.0, colour);
        let radius = if response.hovered() || response.dragged() { 7.5 } else { 6.5 };
        ui.painter().add(disc(thumb, radius, look.theme.panel, Stroke::new(2.0, colour)));
        look.focus_ring(ui, &response, 6.0);
        wanted
    }

    fn at_rest(&self, look: &Look, value: f64) -> String {
        match (self.is_angle, self.step >= 1.0 && value.fract() == 0.0) {
            (true, _) => look.words.degrees(value).plain(),
            (false, true) => look.words.short(value, 10),
            (false, false) => look.words.number(value).plain(),
        }
    }

    /// A number that is cut short would be another number. There is room for both ends of the
    /// track as well, so that it keeps its length while it is dragged.
    fn field_width(&self, ui: &Ui, look: &Look, field: Id) -> f32 {
        let values = [self.value, *self.range.start(), *self.range.end()];
        let draft: Option<String> = ui.data(|data| data.get_temp(field));
        let texts = values.map(|value| self.at_rest(look, value)).into_iter().chain(draft);
        let width = |text: String| {
            ui.painter().layout_no_wrap(text, FIELD_FONT, egui::Color32::PLACEHOLDER).size().x
        };
        texts.map(width).fold(0.0, f32::max).ceil() + 10.0
    }

    /// The text becomes a value on Enter, or when the focus leaves. Escape drops it.
    fn field(&self, ui: &mut Ui, look: &Look, area: Rect, id: Id) -> Option<f64> {
        let words = &look.words;
        let in_full = words.short(self.value, 10);
        let draft: Option<String> = ui.data_mut(|data| data.remove_temp(id));
        let mut text = draft.clone().unwrap_or_else(|| self.at_rest(look, self.value));
        let edit = TextEdit::singleline(&mut text)
            .font(FIELD_FONT)
            .id(id)
            .horizontal_align(Align::Max)
            .vertical_align(Align::Center)
            .char_limit(40);
        let response = ui.new_child(egui::UiBuilder::new().max_rect(area)).put(area, edit);
        let read = |text: &str| {
            look.words.read_number(text).map_err(|why| look.act(Action::Notice(why))).ok()
        };
        let is_tapped = response.clicked() && ui.input(egui::InputState::has_touch_screen);
        if let Some(keyed) = look.ask_number(ui, id.with("keypad"), &self.label, is_tapped) {
            return read(&keyed);
        }
        if response.has_focus() {
            if draft.is_none() {
                let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
                let all = CCursorRange::two(CCursor::new(0), CCursor::new(in_full.chars().count()));
                state.cursor.set_char_range(Some(all));
                state.store(ui.ctx(), id);
                text = in_full;
            }
            ui.data_mut(|data| data.insert_temp(id, text));
            return None;
        }
        let is_dropped =
            draft.is_none() || text == in_full || ui.input(|input| input.key_pressed(Key::Escape));
        if is_dropped { None } else { read(&text) }
    }
}
