//! Drawing a polygon, a click a corner.

use egui::{CursorIcon, Response, Ui};

use crate::figure::{Badge, Layer, Sketch};
use crate::ui::state::{PageState, Precision};
use crate::words::{Role, Words};

/// A click within this many screen points of a corner is on it.
const REACH: f64 = 10.0;

pub fn draw_polygon(
    ui: &Ui,
    response: &Response,
    words: &Words,
    state: &mut PageState,
    sketch: &mut Sketch,
) {
    let (Some(&viewport), Some(corners)) = (state.viewports.get(0), state.gesture().polygon())
    else {
        return;
    };
    let role = Role::Shape(state.scene().bodies.len());
    let precision = Precision::new(&viewport.camera(), ui.input(|input| input.modifiers));
    let pointer = response.hover_pos().map(|pointer| precision.place(viewport.to_world(pointer)));
    let is_on = |corner: Option<&glam::DVec2>| {
        pointer.zip(corner).is_some_and(|(at, corner)| at.distance(*corner) < REACH * sketch.point)
    };
    let closes = is_on(corners.first()) || is_on(corners.last());
    let next = pointer.filter(|_| !closes);

    let path: Vec<_> = corners.iter().copied().chain(next).collect();
    if let [first, .., last] = path[..] {
        sketch.line(path.iter().copied()).role(role).size(2.5).layer(Layer::Handle).unframed();
        sketch.line([last, first]).role(role).dashed().layer(Layer::Handle).unframed();
    }
    for (index, &corner) in path.iter().enumerate() {
        let size = if index == 0 && closes { 7.0 } else { 4.0 };
        sketch.dot(corner).role(role).size(size).layer(Layer::Handle).unframed();
    }
    sketch.badges.push(Badge {
        text: say!(words, "drawing-advice"),
        role: Role::Ink,
        is_note: true,
    });

    if response.hovered() {
        ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
    }
    if response.clicked() {
        let is_complete = closes && corners.len() > 2;
        state.edit_polygon(|corners| corners.extend(next));
        if is_complete {
            state.finish_polygon();
            ui.ctx().request_repaint();
        }
    }
}
