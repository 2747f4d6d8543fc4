//! A page's title and text. Each keystroke goes into the document, so closing loses nothing.

use egui::{Context, Key, TextEdit, vec2};

use super::Document;
use crate::lesson::Problem;
use crate::lesson::write::{self, Label};
use crate::ui::action::Action;
use crate::ui::dialogs::modal;
use crate::ui::kit::{Kind, Look, SMALL};
use crate::ui::state::Session;
use crate::words::{Language, Role};

pub struct WordsDialog {
    page: usize,
    title: String,
    text: String,
    /// What `check` would say of the page, such as a misspelt live value.
    problems: Vec<Problem>,
}

impl WordsDialog {
    pub fn new(page: usize, document: &Document, language: Language) -> Self {
        let old = &document.lesson().pages[page];
        let (title, text) = (old.title.get(language).into(), old.text.get(language).into());
        Self { page, title, text, problems: document.problems(page) }
    }

    /// Says whether it should stay open.
    pub fn show(
        &mut self,
        ctx: &Context,
        look: &Look,
        document: &mut Document,
        session: &mut Session,
    ) -> bool {
        let (words, mut is_done) = (&look.words, false);
        let mut changed = None;
        let stays = modal(ctx, look, "page-words-title", 560.0, |ui| {
            look.heading(ui, &words.text("page-title"), Role::Muted);
            let title = ui.add(Look::roomy(TextEdit::singleline(&mut self.title)));
            look.heading(ui, &words.text("page-text"), Role::Muted);
            let goes_on = title.lost_focus()
                && ui.input_mut(|input| input.consume_key(Default::default(), Key::Enter));
            let text = ui.add(Look::roomy(TextEdit::multiline(&mut self.text)).desired_rows(8));
            if ui.memory(|memory| memory.focused().is_none()) {
                if goes_on { &text } else { &title }.request_focus();
            }
            changed = (title.changed().then_some((Label::PageTitle(self.page), self.title.trim())))
                .or(text.changed().then_some((Label::PageText(self.page), self.text.as_str())));
            for problem in &self.problems {
                look.text(ui, words.say(&problem.message), SMALL.role(Role::Wrong));
            }
            look.text(ui, words.text("page-text-advice"), SMALL);
            ui.add_space(4.0);
            is_done =
                look.button_with(ui, words.text("done"), Kind::PRIMARY, vec2(96.0, 34.0)).clicked();
        });
        if let Some((label, text)) = changed {
            match document.rewrite(|source| write::set_text(source, label, words.language, text)) {
                Ok(()) => session.revise(document.shown(), session.page),
                Err(why) => look.act(Action::Notice(why)),
            }
            self.problems = document.problems(self.page);
        }
        stays && !is_done
    }
}
