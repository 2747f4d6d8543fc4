//! What has come of running the code: its error, the judge's result, and what it printed.

use egui::{Label, RichText, Ui};

use crate::grade::Breakdown;
use crate::lesson::Scene;
use crate::taught::CodeLanguage;
use crate::ui::action::Action;
use crate::ui::kit::{Kind, Look, SMALL};
use crate::ui::panels::task_card::TEXT;
use crate::ui::state::{Outcome, OwnCode, PageState, Source};
use crate::words::Role;

pub fn show(ui: &mut Ui, look: &Look, state: &mut PageState, source: &Source) {
    let Some(code) = &mut state.own_code else { return };
    error(ui, look, code, source);
    let (printed, has_error) = (code.printed(), code.error().is_some());
    // While the student steps through a case, what it prints matters more than the result.
    let prints_first =
        code.before_case.is_some() || code.outcome().is_none_or(|it| it.source != *source);
    if prints_first {
        output(ui, look, &printed);
    }
    let shown = code.outcome_mut().filter(|outcome| outcome.source == *source || !has_error);
    let case = shown.and_then(|outcome| result(ui, look, outcome, source));
    if !prints_first {
        output(ui, look, &printed);
    }
    if let Some(case) = case {
        state.step_through(case);
    }
}

fn tinted<R>(ui: &mut Ui, look: &Look, role: Role, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let theme = &look.theme;
    let fill = theme.panel.lerp_to_gamma(theme.wash(role), 0.6);
    look.card(ui, fill, theme.panel.lerp_to_gamma(theme.colour(role), 0.4), contents)
}

fn error(ui: &mut Ui, look: &Look, code: &OwnCode, source: &Source) {
    let checked = code.outcome().filter(|outcome| outcome.source == *source);
    let is_said =
        |error: &_| checked.and_then(|it| it.grade.error(source.language)).as_ref() == Some(error);
    let Some(error) = code.error().filter(|error| !is_said(error)) else { return };
    let lacks_runtime = matches!(code.breakdown(), Some(Breakdown::NoRuntime(_)));
    tinted(ui, look, if lacks_runtime { Role::Blue } else { Role::Wrong }, |ui| {
        look.text(ui, look.words.say(&error), TEXT);
        let can_switch = source.language != CodeLanguage::JavaScript && source.file.is_none();
        if lacks_runtime
            && can_switch
            && look.button(ui, "code-use-javascript", Kind::PRIMARY).clicked()
        {
            look.act(Action::CodeLanguage(CodeLanguage::JavaScript));
        }
    });
}

/// Returns the failing case, if the student asks to step through it.
fn result(ui: &mut Ui, look: &Look, outcome: &mut Outcome, shown: &Source) -> Option<Scene> {
    let (words, diagnosis) = (&look.words, outcome.diagnosis(&look.words));
    let Outcome { grade, source, .. } = &*outcome;
    let (sign, role) = match grade.passed() {
        _ if source != shown => ("", Role::Muted),
        true => ("✓  ", Role::Gap),
        false => ("✗  ", Role::Wrong),
    };
    tinted(ui, look, role, |ui| {
        if source != shown {
            look.heading(ui, &words.text("code-before-change"), Role::Muted);
        }
        look.text(ui, rich![sign, words.say(&grade.headline())], TEXT.bold().role(role));
        let error = grade.error(source.language).map(|error| words.say(&error));
        // The first line of a diagnosis names it, and the button must not be far below that.
        let mut diagnosis = diagnosis.into_iter();
        for line in error.into_iter().chain(diagnosis.next()) {
            look.text(ui, line, TEXT);
        }
        if let Some(remark) = grade.remark() {
            look.text(ui, words.say(&remark), SMALL);
        }
        let failure = grade.smallest.as_ref()?;
        let scene = grade.task.scene(&failure.case);
        let is_asked = scene.is_some()
            && look.button(ui, "code-step-through", Kind::Outlined(Role::Blue)).clicked();
        if scene.is_none() {
            look.text(ui, words.text("code-case-not-drawn"), SMALL);
        }
        diagnosis.for_each(|line| _ = look.text(ui, line, TEXT));
        let lines: Vec<String> = failure
            .lines(grade.task, words, source.language)
            .iter()
            .map(|line| line.plain())
            .collect();
        as_typed(ui, &lines.join("\n"), look.theme.text(Role::Muted));
        scene.filter(|_| is_asked)
    })
}

fn output(ui: &mut Ui, look: &Look, printed: &str) {
    if !printed.is_empty() {
        look.heading(ui, &look.words.text("code-printed"), Role::Muted);
        as_typed(ui, printed.trim_end(), look.theme.text(Role::Ink));
    }
}

/// It can be selected and copied.
fn as_typed(ui: &mut Ui, text: &str, colour: egui::Color32) {
    let text = RichText::new(text).monospace().size(12.0).line_height(Some(17.0)).color(colour);
    ui.add(Label::new(text).wrap().selectable(true));
}
