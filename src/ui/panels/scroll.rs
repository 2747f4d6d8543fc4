//! Panels that scroll.

use std::hash::Hash;

use egui::epaint::Mesh;
use egui::scroll_area::ScrollAreaOutput;
use egui::{Color32, Frame, InnerResponse, Margin, Rangef, ScrollArea, Ui, pos2};

/// Fills the rest of a panel, and scrolls if it must.
pub fn scrolling(ui: &mut Ui, id: impl Hash, margin: Margin, contents: impl FnOnce(&mut Ui)) {
    show(ui, id, margin, contents);
}

/// Scrolls to the rows that `contents` returns whenever they move or the panel's height changes.
/// In between, the user can scroll away.
pub fn following(
    ui: &mut Ui,
    id: impl Hash,
    margin: Margin,
    contents: impl FnOnce(&mut Ui) -> Option<Rangef>,
) {
    let ScrollAreaOutput { inner, id, mut state, inner_rect, .. } = show(ui, id, margin, contents);
    let (top, height) = (inner.response.rect.top(), inner_rect.height().round());
    let subject = inner.inner.map(|rows| [rows.min, rows.max].map(|edge| (edge - top).round()));
    let memo = id.with("followed");
    let (old_subject, old_height) = ui.data(|data| data.get_temp(memo)).unwrap_or((None, 0.0));
    let has_moved =
        |(new, old): ([f32; 2], [f32; 2])| (0..2).any(|edge| (new[edge] - old[edge]).abs() > 2.0);
    if subject.zip(old_subject).is_none_or(has_moved) || height != old_height {
        ui.data_mut(|data| data.insert_temp(memo, (subject, height)));
        let Some([first, last]) = subject else { return };
        // egui's own scrolling to a place is relative, and overshoots if asked twice in a row.
        let from = if height == old_height { state.offset.y } else { 0.0 };
        state.offset.y = from.max(last - height).min(first).max(0.0);
        state.store(ui.ctx(), id);
        ui.ctx().request_repaint();
    }
}

/// Lines fade out where they scroll away, so that none looks sliced.
pub fn soften_edges(ui: &Ui, colour: Color32, most: f32) {
    let (seen, all) = (ui.clip_rect(), ui.min_rect());
    let hidden = [seen.top() - all.top(), all.bottom() - seen.bottom()];
    for (edge, depth) in
        [(seen.top(), hidden[0].clamp(0.0, most)), (seen.bottom(), -hidden[1].clamp(0.0, most))]
    {
        let mut mesh = Mesh::default();
        for x in [seen.left(), seen.right()] {
            mesh.colored_vertex(pos2(x, edge), colour);
            mesh.colored_vertex(pos2(x, edge + depth), Color32::TRANSPARENT);
        }
        mesh.add_triangle(0, 1, 2);
        mesh.add_triangle(1, 2, 3);
        ui.painter().add(mesh);
    }
}

fn show<R>(
    ui: &mut Ui,
    id: impl Hash,
    margin: Margin,
    contents: impl FnOnce(&mut Ui) -> R,
) -> ScrollAreaOutput<InnerResponse<R>> {
    let area = ScrollArea::vertical().id_salt(id).auto_shrink(false).min_scrolled_height(0.0);
    ui.visuals_mut().clip_rect_margin = 0.0;
    area.show(ui, |ui| Frame::new().inner_margin(margin).show(ui, contents))
}
