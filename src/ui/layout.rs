//! Where the panels of a lesson go, in a wide window, a narrow one and an upright one.

use egui::{Context, SidePanel, TopBottomPanel, Ui, Vec2, vec2};

use super::kit::{Kind, Look};
use super::state::Session;
use super::{canvas, panels};
use crate::words::Role;

/// In a narrower window, the side panels fold into one.
const WIDE: f32 = 1200.0;

/// As a phone or a tablet is held. The panel then goes under the figure.
pub fn is_upright(window: Vec2) -> bool {
    window.x < 0.8 * window.y && window.x < WIDE
}

/// The interface shrinks to keep this many points in a window.
pub fn least_room(window: Vec2) -> Vec2 {
    if is_upright(window) { vec2(450.0, 760.0) } else { vec2(760.0, 520.0) }
}

#[derive(Default)]
pub struct Layout {
    tab: Tab,
    step_bar: panels::StepBar,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Lesson,
    Working,
    Shapes,
}

/// `lesson` fills the first panel.
pub fn show(
    ctx: &Context,
    look: &Look,
    layout: &mut Layout,
    session: &mut Session,
    mut lesson: impl FnMut(&mut Ui, &mut Session),
) {
    canvas::advance(ctx, &mut session.desk);
    let window = ctx.screen_rect().size();
    let width = window.x;
    // It is blank while a question is open, and there the question needs its room.
    let has_step_bar = !(is_upright(window) && session.desk.is_locked());
    let side = |panel: SidePanel, width: f32| {
        panel.resizable(false).exact_width(width.round()).frame(look.panel_frame(0, 0))
    };
    if width >= WIDE {
        side(SidePanel::left("lesson"), (width * 0.225).clamp(296.0, 400.0))
            .show(ctx, |ui| lesson(ui, session));
        side(SidePanel::right("working"), (width * 0.27).clamp(344.0, 500.0)).show(ctx, |ui| {
            // In a low window the matrix gives way to the code, and is a scroll away.
            let height = (ui.available_height() * 0.4).min(panels::SHAPE_PANEL_HEIGHT);
            let shapes =
                TopBottomPanel::bottom("shapes").exact_height(height).frame(look.panel_frame(0, 0));
            shapes.show_inside(ui, |ui| panels::shapes(ui, look, &mut session.desk));
            panels::working_and_code(ui, look, &mut session.desk);
        });
    } else {
        let folded = |ui: &mut Ui| {
            TopBottomPanel::top("tabs")
                .frame(look.panel_frame(14, 8))
                .show_inside(ui, |ui| tabs(ui, look, &mut layout.tab, session.is_editing()));
            match layout.tab {
                Tab::Lesson if session.is_editing() => lesson(ui, session),
                Tab::Lesson => {
                    panels::plot_if_any(ui, look, &session.desk);
                    lesson(ui, session)
                }
                Tab::Working => panels::working_and_code(ui, look, &mut session.desk),
                Tab::Shapes => panels::shapes(ui, look, &mut session.desk),
            }
        };
        if is_upright(window) {
            let share = if has_step_bar { 0.38 } else { 0.56 };
            let below = TopBottomPanel::bottom("below").exact_height((window.y * share).round());
            below.frame(look.panel_frame(0, 0)).show(ctx, folded);
        } else {
            side(SidePanel::left("folded"), (width * 0.335).clamp(290.0, 360.0)).show(ctx, folded);
        }
    }
    if has_step_bar {
        layout.step_bar.show(ctx, look, &mut session.desk, 15.0);
    }
    canvas::show(ctx, look, &mut session.desk, canvas::Tool::Hand);
}

fn tabs(ui: &mut Ui, look: &Look, chosen: &mut Tab, is_editing: bool) {
    let size = vec2(Look::column_width(ui, 3), 30.0);
    ui.horizontal(|ui| {
        for (tab, id) in [
            (Tab::Lesson, if is_editing { "tab-scene" } else { "tab-lesson" }),
            (Tab::Working, "tab-working"),
            (Tab::Shapes, "tab-shapes"),
        ] {
            let kind = if tab == *chosen { Kind::Filled(Role::Ink) } else { Kind::Quiet };
            if look.button_with(ui, look.words.text(id), kind, size).clicked() {
                *chosen = tab;
            }
        }
    });
}

/// Whether the window is too small for the panels, even at the smallest zoom.
pub fn is_hopeless(ctx: &Context) -> bool {
    let window = ctx.screen_rect().size();
    (window / least_room(window)).min_elem() < 0.73
}

pub fn ask_for_room(ctx: &Context, look: &Look) {
    let style = crate::figure::Style::sized(26.0);
    egui::CentralPanel::default()
        .show(ctx, |ui| look.text(ui, look.words.text("window-too-small"), style));
}
