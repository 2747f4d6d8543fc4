//! The border between two panels, which can be dragged.

use egui::{CursorIcon, Pos2, Rect, Sense, Ui, vec2};

use super::Look;
use crate::words::Role;

impl Look {
    /// `line` is level or upright. A drag sets `size` by the pointer, and a double click unsets it.
    pub fn divider(
        &self,
        ui: &Ui,
        name: &str,
        line: Rect,
        size: &mut Option<f32>,
        size_at: impl Fn(Pos2) -> f32,
    ) {
        let (cursor, grip) = match line.width() > line.height() {
            true => (CursorIcon::ResizeVertical, vec2(32.0, 3.0)),
            false => (CursorIcon::ResizeHorizontal, vec2(3.0, 32.0)),
        };
        let grip = Rect::from_center_size(line.center(), grip);
        let response =
            ui.interact(line.expand(4.0), ui.id().with(name), Sense::CLICK | Sense::DRAG);
        let is_hot = response.hovered() || response.dragged();
        let colour = self.theme.colour(Role::Muted).gamma_multiply(if is_hot { 1.0 } else { 0.4 });
        ui.painter().rect_filled(grip, 1.5, colour);
        if response.double_clicked() {
            *size = None;
        } else if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.dragged())
        {
            *size = Some(size_at(pointer).round());
        }
        response.on_hover_and_drag_cursor(cursor);
    }
}
