//! Where the panels of a lesson go, in a wide window, a narrow one and an upright one.

use egui::{Context, SidePanel, TopBottomPanel, Ui, vec2};

use super::kit::{Kind, Look};
use super::room::{WIDE, is_upright, least_room, question_needs_the_room};
use super::state::Session;
use super::{canvas, panels};
use crate::words::Role;

/// Of an upright window's height, what the panel takes, and the most that a question can make that.
const USUAL_SHARE: f32 = 0.38;
const MOST_SHARE: f32 = 0.64;
/// A figure that is tapped for the answer must stay large enough for a finger.
const MOST_SHARE_UNDER_A_TARGET: f32 = 0.52;

#[derive(Default)]
pub struct Layout {
    tab: Tab,
    step_bar: panels::StepBar,
    /// At which the panel would have held its whole page in the last frame.
    wanted_height: f32,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Lesson,
    Working,
    Shapes,
}

/// `lesson` fills the first panel, and says how much more height it would like.
pub fn show(
    ctx: &Context,
    look: &Look,
    layout: &mut Layout,
    session: &mut Session,
    mut lesson: impl FnMut(&mut Ui, &mut Session) -> f32,
) {
    canvas::advance(ctx, &mut session.desk);
    let window = ctx.screen_rect().size();
    let width = window.x;
    let has_step_bar = !question_needs_the_room(ctx, &session.desk);
    let side = |panel: SidePanel, width: f32| {
        panel.resizable(false).exact_width(width.round()).frame(look.panel_frame(0, 0))
    };
    let is_lesson_only = session.desk.page.is_folded;
    if width >= WIDE {
        side(SidePanel::left("lesson"), (width * 0.225).clamp(296.0, 400.0))
            .show(ctx, |ui| _ = lesson(ui, session));
        let working = |ui: &mut Ui| {
            // In a low window the matrix gives way to the code, and is a scroll away.
            let height = (ui.available_height() * 0.4).min(panels::SHAPE_PANEL_HEIGHT);
            let shapes =
                TopBottomPanel::bottom("shapes").exact_height(height).frame(look.panel_frame(0, 0));
            shapes.show_inside(ui, |ui| panels::shapes(ui, look, &mut session.desk));
            panels::working_and_code(ui, look, &mut session.desk);
        };
        if !is_lesson_only {
            side(SidePanel::right("working"), (width * 0.27).clamp(344.0, 500.0))
                .show(ctx, working);
        }
    } else {
        let most = match &session.desk.attempt {
            Some(attempt) if attempt.wants_a_place() => MOST_SHARE_UNDER_A_TARGET,
            _ if has_step_bar => USUAL_SHARE,
            _ => MOST_SHARE,
        };
        let mut shortfall = None;
        let folded = |ui: &mut Ui| {
            if is_lesson_only {
                layout.tab = Tab::Lesson;
                shortfall = Some(lesson(ui, session));
                return;
            }
            TopBottomPanel::top("tabs")
                .frame(look.panel_frame(14, 8))
                .show_inside(ui, |ui| tabs(ui, look, &mut layout.tab, session.is_editing()));
            match layout.tab {
                Tab::Lesson if session.is_editing() => _ = lesson(ui, session),
                Tab::Lesson => {
                    panels::plot_if_any(ui, look, &session.desk);
                    shortfall = Some(lesson(ui, session));
                }
                Tab::Working => panels::working_and_code(ui, look, &mut session.desk),
                Tab::Shapes => panels::shapes(ui, look, &mut session.desk),
            }
        };
        if is_upright(window) {
            let fit = |wanted: f32| wanted.clamp(USUAL_SHARE * window.y, most * window.y).ceil();
            let height = fit(layout.wanted_height);
            let below = TopBottomPanel::bottom("below").exact_height(height);
            below.frame(look.panel_frame(0, 0)).show(ctx, folded);
            // A point or two is rounding, which must not keep the panel moving.
            if let Some(shortfall) = shortfall.filter(|points| points.abs() > 1.5) {
                layout.wanted_height = height + shortfall;
            }
            if fit(layout.wanted_height) != height {
                ctx.request_repaint();
            }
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
