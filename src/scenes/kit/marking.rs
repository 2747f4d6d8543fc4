//! Marking exercises, and drawing fresh problems for them.

use oorandom::Rand64;

use super::{Duel, Fact, Study, Value};
use crate::figure::Sketch;
use crate::lesson::{
    Answer, Change, Comparison, Condition, Operand, Question, Scene, Task, Trap, TrapSource,
};
use crate::words::{Role, Words};

/// How near, in world units, a predicted place must be.
const GUESS_SLACK: f64 = 0.5;
/// Numbers that print alike are equal.
const PRINTED_ALIKE: f64 = 0.005;
const MOST_DRAWS: usize = 600;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Judgement {
    Right,
    /// The answer that the question's trap with this index foresaw.
    Trapped(usize),
    Wrong,
}

impl Task {
    pub fn question(&self) -> Option<&Question> {
        match self {
            Self::Arrange { .. } => None,
            Self::Predict(question) | Self::Compute(question) => Some(question),
        }
    }
}

impl Study {
    /// A condition on a fact that does not exist, or is of the wrong kind, does not hold.
    pub fn meets(&self, conditions: &[Condition]) -> bool {
        conditions.iter().all(|condition| self.evaluate(condition) == Some(true))
    }

    pub(super) fn evaluate(&self, condition: &Condition) -> Option<bool> {
        let value = self.fact(&condition.fact)?.value;
        let other = match &condition.operand {
            Operand::Number(number) => Value::Number(*number),
            Operand::Word(word) => match &value {
                Value::Choice { options, .. } if options.iter().any(|option| option.0 == *word) => {
                    Value::Choice { chosen: word.clone(), options: Vec::new() }
                }
                _ => self.fact(word)?.value,
            },
        };
        let is_equal = || Some(is_near(&value, &other.as_answer()?, PRINTED_ALIKE));
        let excess = || Some(value.number()? - other.number()?);
        let is_choice = matches!(value, Value::Choice { .. });
        match condition.comparison {
            Comparison::Equal => is_equal(),
            Comparison::Unequal => is_equal().map(|equal| !equal),
            // A choice such as "none" is neither more nor less than a number.
            _ if is_choice && excess().is_none() => Some(false),
            Comparison::Less => excess().map(|excess| excess < 0.0),
            Comparison::AtMost => excess().map(|excess| excess <= 0.0),
            Comparison::AtLeast => excess().map(|excess| excess >= 0.0),
            Comparison::Greater => excess().map(|excess| excess > 0.0),
        }
    }

    /// The run of the faulty code behind a trap, if there is any.
    pub fn duel_of(&self, trap: &Trap) -> Option<Duel> {
        let TrapSource::Mistake(id) = &trap.source else { return None };
        Some(Duel::new(self, self.setup.test.mistake(id)?))
    }

    /// The answer that a student who falls into a trap gives.
    pub(super) fn bait(&self, question: &Question, trap: &Trap) -> Option<Fact> {
        match &trap.source {
            TrapSource::Fact(name) => self.fact(name),
            TrapSource::Mistake(_) => self.duel_of(trap)?.faulty.fact(&question.fact),
        }
    }

    /// Shows a student's answer in the figure.
    pub fn draw_answer(
        &self,
        words: &Words,
        question: &Question,
        answer: &Answer,
        role: Role,
        sketch: &mut Sketch,
    ) {
        if let Some(fact) = self.fact(&question.fact) {
            fact.sighting.draw(sketch, answer, role, say!(words, "your-answer"));
        }
    }
}

fn is_near(value: &Value, answer: &Answer, slack: f64) -> bool {
    match (value, answer) {
        (Value::Choice { chosen, .. }, Answer::Choice(word)) => chosen == word,
        (Value::Vector(vector), Answer::Vector(given)) => vector.abs_diff_eq(*given, slack),
        (Value::Choice { .. } | Value::Count(_), Answer::Number(given)) => {
            value.number() == Some(*given)
        }
        (_, Answer::Number(given)) => {
            value.number().is_some_and(|number| (number - given).abs() <= slack)
        }
        _ => false,
    }
}

pub fn judge(study: &Study, task: &Task, answer: &Answer) -> Judgement {
    let Some(question) = task.question() else { return Judgement::Wrong };
    let least_slack = if matches!(task, Task::Predict(_)) { GUESS_SLACK } else { 0.0 };
    let matches = |fact: Option<Fact>| {
        fact.is_some_and(|fact| is_near(&fact.value, answer, fact.slack.max(least_slack)))
    };
    if matches(study.fact(&question.fact)) {
        return Judgement::Right;
    }
    let sprung = question.traps.iter().position(|trap| matches(study.bait(question, trap)));
    sprung.map_or(Judgement::Wrong, Judgement::Trapped)
}

/// A new problem of the same kind, always the same one for the same seed.
pub fn fresh_problem(original: &Scene, task: &Task, seed: u64) -> Option<Scene> {
    let question = task.question().filter(|question| !question.vary.is_empty())?;
    let mut random = Rand64::new(seed.into());
    // 32 bits, so that the browser draws the same problem.
    let wish = random.rand_u64() as u32 as usize;
    let mut acceptable = None;
    for draw in 0..MOST_DRAWS {
        let changes = question.vary.iter().map(|variation| {
            let choices =
                ((variation.max - variation.min) / variation.step + 1e-9).floor() as u64 + 1;
            let value = variation.min + variation.step * random.rand_range(0..choices) as f64;
            Change { target: variation.target.clone(), value: (value * 1e9).round() / 1e9 }
        });
        let scene = original.changed(&changes.collect::<Vec<Change>>());
        if scene.validate().is_err() || scene == *original {
            continue;
        }
        let study = Study::new(scene);
        let is_same_test = original.test.as_deref().is_none_or(|id| id == study.setup.test.id);
        if is_same_test && study.meets(&question.require) {
            if is_telling(&study, task, question, wish) {
                return Some(study.setup.scene);
            }
            acceptable.get_or_insert(study.setup.scene);
        }
        if draw >= MOST_DRAWS / 4 && acceptable.is_some() {
            break;
        }
    }
    acceptable
}

/// Choices should come up equally often, and no known mistake should reach a right number.
fn is_telling(study: &Study, task: &Task, question: &Question, wish: usize) -> bool {
    let mut baits =
        question.traps.iter().filter_map(|trap| study.bait(question, trap)?.value.as_answer());
    match study.fact(&question.fact).map(|fact| fact.value) {
        Some(Value::Choice { chosen, options }) => options[wish % options.len()].0 == chosen,
        Some(_) => baits.all(|bait| judge(study, task, &bait) != Judgement::Right),
        None => false,
    }
}
