//! The card of an exercise.

use egui::text::{CCursor, CCursorRange};
use egui::{Key, Response, TextEdit, Ui, vec2};

use super::has_changed;
use crate::figure::Style;
use crate::lesson::{Answer, Progress, Task, Text};
use crate::scenes::{Judgement, Value};
use crate::ui::kit::{BODY, Kind, Look, SMALL};
use crate::ui::state::{Attempt, Desk, Standing};
use crate::words::Role;

pub const TEXT: Style = Style { size: 14.0, ..BODY };

pub fn card(ui: &mut Ui, look: &Look, desk: &mut Desk, progress: Option<&Progress>) {
    let Some(attempt) = &desk.attempt else { return };
    let theme = &look.theme;
    let (fill, rim) = match attempt.standing {
        Standing::Solved => (theme.wash(Role::Gap), theme.colour(Role::Gap)),
        _ => (theme.panel.lerp_to_gamma(theme.highlight, 0.75), theme.colour(Role::Light)),
    };
    let was_solved =
        progress.is_some_and(|progress| progress.solved.contains(&attempt.exercise.id));
    let heading = look.words.text(match attempt.exercise.task {
        Task::Arrange { .. } => "exercise-arrange",
        Task::Predict(_) => "exercise-predict",
        Task::Compute(_) => "exercise-compute",
    });
    look.card(ui, fill, rim, |ui| {
        look.heading(
            ui,
            &(heading + if was_solved { "  ✓" } else { "" }),
            if was_solved { Role::Gap } else { Role::Light },
        );
        let Some(attempt) = &mut desk.attempt else { return };
        // An arrangement is judged as it is now; a question, as it was set.
        let study = if attempt.sought().is_some() { &attempt.problem } else { &desk.study };
        let [ask, hint, worked] =
            [&attempt.exercise.ask, &attempt.exercise.hint, &attempt.exercise.worked];
        let prose = |text: &Text| study.prose(&look.words, text);
        let after = if attempt.standing == Standing::Open {
            attempt.shows_hint.then(|| prose(hint))
        } else {
            Some(prose(worked))
        };
        look.prose(ui, prose(ask), TEXT);
        if attempt.is_secret() {
            answer_input(ui, look, attempt);
        }
        feedback(ui, look, attempt);
        if let Some(after) = after {
            let is_hint = attempt.standing == Standing::Open;
            look.prose(ui, after, if is_hint { TEXT.role(Role::Muted) } else { TEXT });
        }
        let state = (
            attempt.standing,
            attempt.shows_hint,
            attempt.given.clone(),
            attempt.unreadable.is_some(),
        );
        let is_fresh = state == (Standing::Open, false, None, false);
        let row = ui.horizontal_wrapped(|ui| buttons(ui, look, desk)).response;
        if has_changed(ui, "exercise", state) && !is_fresh {
            ui.scroll_to_rect(row.rect.expand(24.0), None);
        }
    });
}

fn answer_input(ui: &mut Ui, look: &Look, attempt: &mut Attempt) {
    let sought = attempt.sought();
    let is_called = attempt.typed.is_empty()
        && ui.memory(egui::Memory::focused).is_none()
        && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter));
    if let Some(Value::Choice { options, .. }) = sought {
        ui.horizontal_wrapped(|ui| {
            for (index, (word, label)) in options.into_iter().enumerate() {
                let button =
                    look.button_with(ui, look.words.say(&label), Kind::PLAIN, vec2(0.0, 32.0));
                if is_called && index == 0 {
                    button.request_focus();
                }
                if button.clicked() {
                    attempt.submit(Answer::Choice(word));
                }
            }
        });
        return;
    }
    if attempt.wants_a_place() {
        look.text(ui, look.words.text("answer-click-or-type"), SMALL);
    }
    let form = look.words.text(if matches!(sought, Some(Value::Vector(_))) {
        "answer-a-vector"
    } else {
        "answer-a-number"
    });
    ui.horizontal(|ui| {
        let hint = egui::RichText::new(form).color(look.theme.text(Role::Muted));
        let edit = TextEdit::singleline(&mut attempt.typed)
            .hint_text(hint)
            .char_limit(80)
            .margin(vec2(8.0, 7.0));
        let field = ui.add(
            edit.desired_width(ui.available_width() - 124.0).background_color(look.theme.panel),
        );
        if is_called {
            field.request_focus();
            field.scroll_to_me(None);
        }
        // A place that was clicked in the figure fills the field without focusing it.
        let is_waiting = !attempt.typed.is_empty() && ui.memory(egui::Memory::focused).is_none();
        let is_entered =
            (field.lost_focus() || is_waiting) && ui.input(|input| input.key_pressed(Key::Enter));
        if look.button(ui, "answer-check", Kind::PRIMARY).clicked() || is_entered {
            attempt.submit_typed();
            if attempt.is_secret() {
                select_all(&field, &attempt.typed);
            }
        }
    });
}

/// So that the next try is typed over the last.
fn select_all(field: &Response, text: &str) {
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.store(&field.ctx, field.id);
    field.request_focus();
}

fn feedback(ui: &mut Ui, look: &Look, attempt: &Attempt) {
    let words = &look.words;
    let mut say = |id: &str, sign: &str, role: Role| {
        look.text(ui, rich![sign, words.text(id)], TEXT.bold().role(role))
    };
    match (&attempt.given, attempt.standing) {
        (_, Standing::Solved) => _ = say("answer-right", "✓  ", Role::Gap),
        (Some((_, judgement)), _) => {
            say(
                if attempt.is_secret() { "answer-try-again" } else { "answer-wrong" },
                "✗  ",
                Role::Wrong,
            );
            if let (Judgement::Trapped(trap), Some(question)) =
                (judgement, attempt.exercise.task.question())
            {
                look.prose(ui, attempt.problem.prose(words, &question.traps[*trap].text), TEXT);
            }
        }
        (None, Standing::Told) => _ = say("answer-told", "", Role::Ink),
        (None, Standing::Open) => {}
    }
    if let Some(why) = attempt.unreadable.as_ref().filter(|_| attempt.is_secret()) {
        look.text(ui, words.say(why), TEXT.role(Role::Wrong));
    }
}

fn buttons(ui: &mut Ui, look: &Look, desk: &mut Desk) {
    let Some(attempt) = &mut desk.attempt else { return };
    if attempt.standing == Standing::Open {
        // One button in one place, so that it keeps the focus as its label changes.
        let id = if attempt.shows_hint { "show-answer" } else { "hint" };
        if look.button(ui, id, Kind::PLAIN).clicked()
            && std::mem::replace(&mut attempt.shows_hint, true)
        {
            desk.tell();
        }
        return;
    }
    let varies = attempt.exercise.task.question().is_some_and(|question| !question.vary.is_empty());
    if look.button(ui, if varies { "new-problem" } else { "start-again" }, Kind::PLAIN).clicked() {
        desk.set_new_problem(ui.input(|input| input.time.to_bits()));
    }
}
