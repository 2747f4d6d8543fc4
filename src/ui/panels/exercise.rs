//! The card of an exercise.

use egui::Ui;

use super::{answer, has_changed};
use crate::figure::Style;
use crate::lesson::{Progress, Task, Text};
use crate::scenes::Judgement;
use crate::ui::kit::{BODY, Kind, Look};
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
            answer::input(ui, look, attempt);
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
        if look.button(ui, id, Kind::Link).clicked()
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
