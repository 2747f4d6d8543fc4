//! The program's answer for the shapes on show, which may come late.

use crate::grade::{Case, Reply, Returned, Ruling, Task, Truth, returned_text};
use crate::taught::CodeLanguage;
use crate::words::{Rich, Role, Words};

/// An answer stays on show for so many seconds after the shapes have moved on. Quick code thus
/// follows a drag without flickering, and slow code is seen to be at work.
pub const PATIENCE: f64 = 0.15;

pub struct Answer {
    pub case: Case,
    pub truth: Truth,
    pub reply: Reply,
    pub ruling: Ruling,
}

impl Answer {
    pub fn mark(&self) -> (&'static str, Role) {
        match self.ruling {
            Ruling::Right => ("✓", Role::Gap),
            Ruling::CloseCall => ("≈", Role::Touch),
            Ruling::Wrong(_) => ("✗", Role::Wrong),
        }
    }

    /// The program's and the true one. They read the same just when the program is right.
    pub fn texts(&self, words: &Words, language: CodeLanguage) -> [Rich; 2] {
        let right = answer_text(&self.truth.answer, words, language);
        let Reply::Returned(returned) = &self.reply else {
            return [say!(words, "code-error"), right];
        };
        let own = answer_text(returned, words, language);
        match self.ruling {
            Ruling::Right => [own.clone(), own],
            _ if own.plain() != right.plain() => [own, right],
            _ => [returned, &self.truth.answer].map(|value| returned_text(value, language).into()),
        }
    }
}

/// Numbers are rounded like those in the figure.
pub fn answer_text(value: &Returned, words: &Words, language: CodeLanguage) -> Rich {
    const LONGEST: usize = 18;
    let is_plain = value.numbers().iter().all(|number| number.abs() < 1e9);
    match *value {
        Returned::Number(number) if is_plain => words.number(number).plain().into(),
        Returned::Pair(pair) if is_plain => words.vector(pair.into()).plain().into(),
        _ => {
            let text = returned_text(value, language).replace('\n', " ");
            let cut = text.char_indices().nth(LONGEST).map(|(end, _)| format!("{}…", &text[..end]));
            cut.unwrap_or(text).into()
        }
    }
}

#[derive(Default)]
pub struct Live {
    asked: Option<Dated<Case>>,
    answered: Option<Dated<Answer>>,
}

struct Dated<T> {
    it: T,
    /// When the shapes left its case.
    left_at: Option<f64>,
}

impl Live {
    /// Notes which case is on show, and says whether the program should be asked about it.
    pub fn follow(&mut self, case: Option<&Case>, now: f64) -> bool {
        let date =
            |own: &Case, left_at: Option<f64>| left_at.or(Some(now)).filter(|_| Some(own) != case);
        if let Some(asked) = &mut self.asked {
            asked.left_at = date(&asked.it, asked.left_at);
        }
        if let Some(answered) = &mut self.answered {
            answered.left_at = date(&answered.it.case, answered.left_at);
        }
        self.answered
            .take_if(|answered| answered.left_at.is_some_and(|then| now - then >= PATIENCE));
        self.asked.is_none() && (self.answered.is_none() || self.is_behind())
    }

    pub fn ask(&mut self, case: Case) {
        self.asked = Some(Dated { it: case, left_at: None });
    }

    pub fn take(&mut self, task: &Task, reply: Reply) {
        self.answered = self.asked.take().map(|Dated { it: case, left_at }| {
            let truth = task.truth(&case);
            Dated { it: Answer { ruling: task.rule(&truth, &reply), case, truth, reply }, left_at }
        });
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.answered.as_ref().map(|answered| &answered.it)
    }

    /// Whether the answer on show is for shapes that have since moved.
    pub fn is_behind(&self) -> bool {
        self.answered.as_ref().is_some_and(|answered| answered.left_at.is_some())
    }
}
