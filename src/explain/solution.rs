//! The `solution` that a file has on record, which is for its author's eyes only.

use super::SceneKinds;
use crate::lesson::{Answer, Page, Problem};

/// The answer to a page's question at two decimals, unless that is what the page has on record.
pub fn corrected_solution(kinds: SceneKinds, page: &Page) -> Option<Answer> {
    let question = page.exercise.as_ref()?.task.question()?;
    let answer = kinds.analyse(page.scene.clone()).fact(&question.fact)?.value.as_answer()?;
    Some(rounded(&answer)).filter(|answer| *answer != rounded(&question.solution))
}

fn rounded(answer: &Answer) -> Answer {
    match answer {
        Answer::Number(number) => Answer::Number((number * 100.0).round() / 100.0),
        Answer::Vector(vector) => Answer::Vector((*vector * 100.0).round() / 100.0),
        Answer::Choice(_) => answer.clone(),
    }
}

pub fn concerns_solution(problem: &Problem) -> bool {
    matches!(&*problem.message.id, "audit-wrong-solution" | "audit-solution-fails")
}
