//! The buttons, the counter and the scrubber.

use egui::{Align, CursorIcon, Layout, Rect, Sense, Stroke, Ui, UiBuilder, WidgetInfo, pos2, vec2};

use crate::ui::kit::{Kind, Look, SMALL};
use crate::ui::state::{PageState, Seek};
use crate::words::Role;

pub const ROW_HEIGHT: f32 = 32.0;

/// In one row, or in two if `area` is tall enough for the scrubber to go below.
pub fn show(ui: &mut Ui, look: &Look, state: &mut PageState, area: Rect) {
    let (row, below) = area.split_top_bottom_at_y(area.top() + ROW_HEIGHT);
    let layout = Layout::left_to_right(Align::Center);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(row).layout(layout));
    buttons(ui, look, state);
    let (outline, playhead) = (&state.analysis().outline, state.playhead());
    let (step, steps) = (playhead.step(outline), playhead.extent(outline));
    let counter = |step: usize| {
        look.typeset(ui, &say!(look.words, "step-of", step = step, steps = steps), SMALL, 200.0)
    };
    let (counter, widest) = (counter(step + 1), counter(steps).size.x.max(84.0));
    let corner = row.right_center() - vec2(counter.size.x, counter.size.y / 2.0);
    look.put(ui, counter, corner);
    let between = row.with_min_x(ui.cursor().left()).with_max_x(row.right() - widest - 6.0);
    let track = if below.height() > 0.0 { below.expand2(vec2(7.0, 0.0)) } else { between };
    scrubber(ui, look, state, track);
}

fn buttons(ui: &mut Ui, look: &Look, state: &mut PageState) {
    if look.symbol(ui, "◁", "step-back", Kind::PLAIN).clicked() {
        state.seek(Seek::By(-1));
    }
    let (symbol, tip) =
        if state.playhead().is_playing() { ("❚❚", "pause") } else { ("▶", "play") };
    if look.symbol(ui, symbol, tip, Kind::Filled(Role::Ink)).clicked() {
        state.play_or_pause();
    }
    if look.symbol(ui, "▷", "step-forward", Kind::PLAIN).clicked() {
        state.seek(Seek::By(1));
    }
}

fn scrubber(ui: &Ui, look: &Look, state: &mut PageState, area: Rect) {
    let id = ui.id().with("scrubber");

    let response =
        ui.interact(area, id, Sense::CLICK | Sense::DRAG).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| {
        WidgetInfo::slider(true, state.playhead().shown(), look.words.text("steps"))
    });
    // The track keeps its length while it is held, though the steps beyond the stop may drop away.
    let held: Option<usize> = ui.data_mut(|data| data.remove_temp(id));
    let steps = held.unwrap_or(state.playhead().extent(&state.analysis().outline));
    let (rail, last) = (area.shrink2(vec2(16.0, 0.0)), (steps as f32 - 1.0).max(1.0));
    if let Some(pointer) = response.interact_pointer_pos() {
        let shown =
            f64::from(((pointer.x - rail.left()) / rail.width().max(1.0)).clamp(0.0, 1.0) * last)
                + 1.0;
        if response.dragged() {
            state.seek(Seek::Scrub(shown.min(steps as f64)));
            ui.data_mut(|data| data.insert_temp(id, steps));
        } else {
            state.seek(Seek::Step(shown.round() as usize - 1));
        }
    }
    let at = |step: f32| pos2(egui::lerp(rail.x_range(), (step / last).min(1.0)), rail.center().y);
    let (painter, done, to_do) = (ui.painter(), look.theme.colour(Role::Blue), look.theme.border);
    let (outline, now) = (&state.analysis().outline, state.playhead().shown() as f32 - 1.0);
    painter.line_segment([at(0.0), at(last)], Stroke::new(4.0, to_do));
    painter.line_segment([at(0.0), at(now)], Stroke::new(4.0, done));
    let spacing = rail.width() / last;
    for step in (0..steps).filter(|_| spacing > 2.0) {
        let ends_group = outline.group(outline.group_of(step)).end == step + 1;
        if spacing > 9.0 || ends_group {
            let radius = if ends_group && spacing > 9.0 { 5.0 } else { 3.5 };
            painter.circle_filled(
                at(step as f32),
                radius,
                if step as f32 <= now { done } else { to_do },
            );
        }
    }
    painter.circle(at(now), 8.0, look.theme.panel, Stroke::new(3.0, done));
}
