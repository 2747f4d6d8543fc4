use std::collections::BTreeSet;

use super::random::Random;
use crate::taught::{Algorithm, Code, Named, Outcome, Silent, Trace, Value};

const CASES: usize = 200;

/// What the app's own function does with seeded cases.
pub struct Trials {
    pub code: &'static Code,
    pub step_names: &'static [&'static str],
    pub arguments: Vec<Vec<Value>>,
    /// Of the right code, and then with each mistake.
    pub answers: Vec<(Option<&'static str>, Vec<Value>)>,
    /// Each step that was met, with what followed it.
    pub steps: Vec<(&'static str, Outcome)>,
    /// Each variable that was reported, with its step.
    pub variables: BTreeSet<(Option<&'static str>, &'static str)>,
}

impl Trials {
    /// `call` returns the arguments and the answer.
    pub fn of<Function: Copy, Step: Named, Case>(
        algorithm: &'static Algorithm<Function, Step>,
        make_case: impl Fn(&mut Random) -> Case,
        call: impl Fn(Function, &Case, &mut dyn Trace<Step>) -> (Vec<Value>, Value),
    ) -> Self {
        let mut random = Random(oorandom::Rand64::new(1));
        let cases: Vec<Case> = (0..CASES).map(|_| make_case(&mut random)).collect();
        let mistakes = algorithm.code.mistakes.iter().map(|mistake| Some(mistake.id));
        let answers = [None].into_iter().chain(mistakes).map(|mistake| {
            let answer = |case| call(algorithm.with(mistake), case, &mut Silent).1;
            (mistake, cases.iter().map(answer).collect())
        });
        let (mut arguments, mut steps, mut variables) = (Vec::new(), Vec::new(), BTreeSet::new());
        for case in &cases {
            let ((given, _), run) = algorithm.record(None, |run, trace| call(run, case, trace));
            arguments.push(given);
            for (index, step) in run.steps.iter().enumerate() {
                let met = (step.label(), Outcome::of(index, run.steps.len(), run.stop));
                if !steps.contains(&met) {
                    steps.push(met);
                }
            }
            let label = |step: usize| run.steps[step].label();
            variables.extend(run.variables.iter().map(|each| (each.step.map(label), each.name)));
        }
        let (code, step_names) = (&algorithm.code, Step::NAMES);
        Self { code, step_names, arguments, answers: answers.collect(), steps, variables }
    }
}
