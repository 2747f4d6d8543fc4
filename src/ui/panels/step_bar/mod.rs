//! The caption, the formula and the controls that step through a test.

use egui::{Context, CursorIcon, Rect, Sense, Stroke, TopBottomPanel, Ui, WidgetInfo, pos2, vec2};

use crate::figure::{Style, Typeset};
use crate::scenes::Explanation;
use crate::ui::kit::{Kind, Look, SMALL};
use crate::ui::state::Desk;
use crate::words::{Language, Rich, Role};

const MARGIN: f32 = 20.0;
const CONTROLS_HEIGHT: f32 = 36.0;
/// How many steps are looked at to find the tallest text.
const MOST_MEASURED: usize = 24;

/// It keeps one height for a whole page, so that the figure holds still from step to step.
#[derive(Default)]
pub struct StepBar {
    measured_for: Option<Key>,
    text_height: f32,
}

#[derive(PartialEq)]
struct Key {
    page: (usize, &'static str, &'static str),
    language: Language,
    width: f32,
    /// Changes when a font arrives.
    sample_width: f32,
}

impl StepBar {
    pub fn show(&mut self, ctx: &Context, look: &Look, desk: &mut Desk, font_size: f32) {
        let (setup, width) = (&desk.study.setup, ctx.available_rect().width() - 2.0 * MARGIN);
        let sample_width =
            ctx.fonts(|fonts| fonts.glyph_width(&egui::FontId::proportional(font_size), 'あ'));
        let key = Key {
            page: (desk.page.line, setup.test.id, setup.view),
            language: look.words.language,
            width,
            sample_width,
        };
        if self.measured_for.as_ref() != Some(&key) {
            let count = desk.study.outline.count().max(1);
            let steps = (0..count).step_by(count.div_ceil(MOST_MEASURED)).chain([count - 1]);
            let heights = steps.map(|step| {
                height(&lay_out(ctx, &desk.study.explain(&look.words, step), font_size, width))
            });
            self.text_height = heights.fold(font_size * 3.0, f32::max).min(font_size * 7.5);
            self.measured_for = Some(key);
        }
        let panel = TopBottomPanel::bottom("step-bar")
            .exact_height(self.text_height + CONTROLS_HEIGHT + 26.0);
        panel.frame(look.panel_frame(MARGIN as i8, 10)).show(ctx, |ui| {
            let (_, area) = ui.allocate_space(vec2(width, self.text_height));
            let explanation = explanation(look, desk);
            let sizes = [0.0, 1.0, 2.0, 3.0, 4.0].map(|less| font_size - less);
            let fitted = sizes
                .into_iter()
                .map(|size| lay_out(ctx, &explanation, size, width))
                .find(|text| height(text) <= area.height());
            let [caption, formula] =
                fitted.unwrap_or_else(|| lay_out(ctx, &explanation, sizes[4], width));
            let below =
                area.min + vec2(0.0, (caption.size.y + area.height() - formula.size.y) / 2.0);
            look.put(ui, caption, area.min);
            look.put(ui, formula, below);
            if !desk.is_veiled() && desk.study.outline.count() > 0 {
                ui.horizontal(|ui| controls(ui, look, desk));
            }
        });
    }
}

fn explanation(look: &Look, desk: &Desk) -> Explanation {
    if desk.is_veiled() {
        let id = if desk.is_asking { "veiled-asking" } else { "veiled-steps" };
        return Explanation {
            caption: say!(look.words, id).role(Role::Muted),
            formula: Rich::default(),
        };
    }
    let Explanation { caption, formula } = desk.study.explain(&look.words, desk.step());
    let overrun = desk
        .study
        .overrun(&look.words, desk.step())
        .map(|note| rich![note.role(Role::Light).bold(), " "]);
    Explanation { caption: rich![overrun.unwrap_or_default(), caption], formula }
}

fn lay_out(ctx: &Context, explanation: &Explanation, size: f32, width: f32) -> [Typeset; 2] {
    [&explanation.caption, &explanation.formula]
        .map(|text| ctx.fonts(|fonts| Typeset::new(fonts, text, Style::sized(size), width)))
}

fn height([caption, formula]: &[Typeset; 2]) -> f32 {
    caption.size.y + formula.size.y + 6.0
}

fn controls(ui: &mut Ui, look: &Look, desk: &mut Desk) {
    let (outline, playhead) = (&desk.study.outline, &mut desk.playhead);
    if look.symbol(ui, "◁", "step-back", Kind::PLAIN).clicked() {
        playhead.step_by(outline, -1);
    }
    let (symbol, tip) = if playhead.is_playing() { ("❚❚", "pause") } else { ("▶", "play") };
    if look.symbol(ui, symbol, tip, Kind::Filled(Role::Ink)).clicked() {
        playhead.play_or_pause(outline);
    }
    if look.symbol(ui, "▷", "step-forward", Kind::PLAIN).clicked() {
        playhead.step_by(outline, 1);
    }
    let (step, steps) = (playhead.step(outline), playhead.extent(outline));
    let counter = |step: usize| {
        look.typeset(ui, &say!(look.words, "step-of", step = step, steps = steps), SMALL, 200.0)
    };
    let (counter, widest) = (counter(step + 1), counter(steps).size.x.max(84.0));
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), 32.0));
    let corner = row.right_center() - vec2(counter.size.x, counter.size.y / 2.0);
    look.put(ui, counter, corner);
    scrubber(ui, look, desk, id, row.with_max_x(row.right() - widest - 6.0));
}

fn scrubber(ui: &Ui, look: &Look, desk: &mut Desk, id: egui::Id, area: Rect) {
    let (outline, playhead) = (&desk.study.outline, &mut desk.playhead);
    let response =
        ui.interact(area, id, Sense::CLICK | Sense::DRAG).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::slider(true, playhead.shown(), look.words.text("steps")));
    // The track keeps its length while it is held, though the steps beyond the stop may drop away.
    let held: Option<usize> = ui.data_mut(|data| data.remove_temp(id));
    let steps = held.unwrap_or(playhead.extent(outline));
    let (rail, last) = (area.shrink2(vec2(16.0, 0.0)), (steps as f32 - 1.0).max(1.0));
    if let Some(pointer) = response.interact_pointer_pos() {
        let shown =
            f64::from(((pointer.x - rail.left()) / rail.width().max(1.0)).clamp(0.0, 1.0) * last)
                + 1.0;
        if response.dragged() {
            playhead.scrub(outline, shown.min(steps as f64));
            ui.data_mut(|data| data.insert_temp(id, steps));
        } else {
            playhead.go_to(outline, shown.round() as usize - 1);
        }
    }
    let at = |step: f32| pos2(egui::lerp(rail.x_range(), (step / last).min(1.0)), rail.center().y);
    let (painter, done, to_do) = (ui.painter(), look.theme.colour(Role::Blue), look.theme.border);
    let now = playhead.shown() as f32 - 1.0;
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
