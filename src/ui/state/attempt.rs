//! A student's work on a page's exercise.

use crate::lesson::{Answer, Exercise, Scene, Task};
use crate::scenes::{Judgement, Study, Value, judge};
use crate::words::{Message, typed};

pub struct Attempt {
    pub exercise: Exercise,
    /// The problem as it was set. The question speaks of this, wherever the shapes go afterwards.
    pub problem: Study,
    pub standing: Standing,
    pub shows_hint: bool,
    pub typed: String,
    /// The pane in which a place was last clicked, and so is shown.
    pub pane: usize,
    /// Why the typed text is no answer.
    pub unreadable: Option<Message>,
    pub given: Option<(Answer, Judgement)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Open,
    Solved,
    /// The answer is out, without the student's having found it.
    Told,
}

impl Attempt {
    pub fn new(exercise: Exercise, problem: Scene) -> Self {
        let (problem, typed) = (Study::new(problem), String::new());
        Self {
            exercise,
            problem,
            standing: Standing::Open,
            shows_hint: false,
            typed,
            pane: 0,
            unreadable: None,
            given: None,
        }
    }

    /// The right answer, for the kind of value that it is.
    pub fn sought(&self) -> Option<Value> {
        Some(self.problem.fact(&self.exercise.task.question()?.fact)?.value)
    }

    /// Whether the answer must stay out of sight.
    pub fn is_secret(&self) -> bool {
        self.standing == Standing::Open && self.sought().is_some()
    }

    /// Whether the answer is a place to click in the figure.
    pub fn wants_a_place(&self) -> bool {
        self.is_secret()
            && matches!(
                (&self.exercise.task, self.sought()),
                (Task::Predict(_), Some(Value::Vector(_)))
            )
    }

    pub fn typed_answer(&self) -> Result<Answer, Message> {
        match self.sought() {
            Some(Value::Vector(_)) => typed::vector(&self.typed).map(Answer::Vector),
            _ => typed::number(&self.typed).map(Answer::Number),
        }
    }

    pub fn submit_typed(&mut self) {
        match self.typed_answer() {
            Ok(answer) => self.submit(answer),
            Err(why) => (self.unreadable, self.given) = (Some(why), None),
        }
    }

    /// A prediction is a commitment. A computation can be tried again.
    pub fn submit(&mut self, answer: Answer) {
        let judgement = judge(&self.problem, &self.exercise.task, &answer);
        self.standing = match (judgement, &self.exercise.task) {
            (Judgement::Right, _) => Standing::Solved,
            (_, Task::Predict(_)) => Standing::Told,
            _ => Standing::Open,
        };
        (self.unreadable, self.given) = (None, Some((answer, judgement)));
    }
}
