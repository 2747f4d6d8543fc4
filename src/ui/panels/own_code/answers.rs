//! The program's answer for the shapes on show, beside the true one.

use egui::{Rect, Sense, Ui, vec2};

use crate::figure::Style;
use crate::grade::argument_text;
use crate::ui::kit::{Look, SMALL};
use crate::ui::state::{OwnCode, Source, answer_text};
use crate::words::{Rich, Role};

const HEIGHT: f32 = 44.0;
const HEADING: Style = Style::sized(12.0).bold().role(Role::Muted);
const VALUE: Style = Style::sized(15.0).bold();

pub fn show(ui: &mut Ui, look: &Look, code: &OwnCode, source: Option<&Source>, is_hidden: bool) {
    let (words, (_, area)) = (&look.words, ui.allocate_space(vec2(ui.available_width(), HEIGHT)));
    let put = |text: Rich, style: Style, area: Rect| {
        look.put(ui, look.typeset(ui, &text, style, area.width()), area.min);
    };
    let language = source.map_or(look.code_language.or_runnable(), |source| source.language);
    let starting = || say!(words, "code-starting", language = language.name());
    if let Some(progress) = code.check_progress() {
        let doing = if code.is_starting() { starting() } else { say!(words, "code-checking") };
        put(doing, VALUE.role(Role::Muted), area);
        let track = Rect::from_min_size(area.min + vec2(0.0, 28.0), vec2(area.width(), 5.0));
        ui.painter().rect_filled(track, 2.5, look.theme.border);
        let done = track.with_max_x(track.left() + progress * track.width());
        ui.painter().rect_filled(done, 2.5, look.theme.colour(Role::Blue));
        return;
    }
    let Some(case) = code.case() else { return put(say!(words, "code-unfit-shapes"), SMALL, area) };
    let [own, right] = match code.answer() {
        _ if is_hidden => ["?", "?"].map(Rich::from),
        Some(answer) => {
            let ([own, right], (sign, role)) = (answer.texts(words, language), answer.mark());
            [rich![sign, " ", own].role(role), right]
        }
        None => {
            let own = match () {
                () if !code.has_run() => say!(words, "code-not-run"),
                () if code.is_starting() => starting(),
                () if code.is_at_work() => "…".into(),
                () => say!(words, "code-no-answer"),
            };
            [own.role(Role::Muted), answer_text(&code.task.truth(case).answer, words, language)]
        }
    };
    ui.interact(area, ui.id().with("arguments"), Sense::hover()).on_hover_ui(|ui| {
        for (name, argument) in code.task.parameters(language).iter().zip(case.arguments()) {
            ui.monospace(format!("{name} = {}", argument_text(&argument)));
        }
    });
    let (left, other) = area.split_left_right_at_fraction(0.52);
    for (id, value, column) in [("code-your-answer", own, left), ("code-true-answer", right, other)]
    {
        put(words.text(id).to_uppercase().into(), HEADING, column);
        put(value, VALUE, column.with_min_y(column.top() + 19.0));
    }
}
