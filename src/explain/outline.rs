use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use crate::taught::{Code, CodeLanguage, Listing, Named, Outcome, Recording, Value, Variable};

/// The steps of a run, as the step bar and the listing need them.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub code: Option<&'static Code>,
    /// One that the listing has in place of the right lines.
    mistake: Option<&'static str>,
    step_names: Vec<&'static str>,
    variables: Vec<Variable>,
    branches: Vec<(usize, Outcome)>,
    /// The first step of each group, such as the four steps of an axis.
    group_starts: Vec<usize>,
    stop: Option<usize>,
    first_gap: Option<usize>,
}

impl Outline {
    /// Each step is a group of its own.
    pub fn of<Step: Named>(recording: &Recording<Step>) -> Self {
        Self::grouped(recording, |_| true)
    }

    pub fn grouped<Step: Named>(
        recording: &Recording<Step>,
        starts_group: impl Fn(&Step) -> bool,
    ) -> Self {
        let starts = (0..recording.steps.len())
            .filter(|&step| step == 0 || starts_group(&recording.steps[step]));
        Self {
            code: Some(recording.code),
            mistake: None,
            step_names: recording.steps.iter().map(Step::label).collect(),
            variables: recording.variables.clone(),
            branches: recording.branches.clone(),
            group_starts: starts.collect(),
            stop: recording.stop,
            first_gap: recording.first_gap,
        }
    }

    /// For a page on which a switch changes the code itself.
    pub fn listing_mistake(self, mistake: Option<&'static str>) -> Self {
        Self { mistake, ..self }
    }

    /// Including those after an early return.
    pub fn count(&self) -> usize {
        self.step_names.len()
    }

    /// Up to the early return, if there is one.
    pub fn needed(&self) -> usize {
        self.stop.unwrap_or(self.count())
    }

    pub fn group_of(&self, step: usize) -> usize {
        self.group_starts.partition_point(|&start| start <= step).saturating_sub(1)
    }

    /// The steps of a group, or of the last group if there are fewer.
    pub fn group(&self, group: usize) -> Range<usize> {
        let group = group.min(self.group_starts.len().saturating_sub(1));
        let start_of = |group: usize| self.group_starts.get(group).copied().unwrap_or(self.count());
        start_of(group)..start_of(group + 1)
    }

    pub fn listing(&self, language: CodeLanguage) -> Option<Arc<Listing>> {
        Some(Listing::shared(self.code?, language, self.mistake))
    }

    /// What the variable that a line calls `word` holds at a step, if that is known.
    pub fn value_of(
        &self,
        listing: &Listing,
        word: &str,
        line: usize,
        step: usize,
    ) -> Option<&Value> {
        let variable =
            listing.variable(word, line, self.step_names.get(..=step)?, &self.variables)?;
        // A step that was not recorded may have changed it.
        let is_past_gap = self.first_gap.is_some_and(|gap| gap <= step);
        (!is_past_gap || variable.step.is_none_or(|set| set == step)).then_some(&variable.value)
    }

    /// Which of the listing's lines a step lights, from the top down.
    pub fn lit(&self, listing: &Listing, step: usize) -> Vec<usize> {
        let Some(name) = self.step_names.get(step) else { return Vec::new() };
        let branch = self.branches.iter().find(|taken| taken.0 == step).map(|taken| taken.1);
        let passed = (branch != Some(Outcome::EntersIf)).then_some(Outcome::PassesIf);
        let outcomes = [Some(Outcome::of(step, self.count(), self.stop)), branch, passed];
        let lit = outcomes.into_iter().flatten().flat_map(|outcome| listing.lit_by(name, outcome));
        BTreeSet::from_iter(lit).into_iter().collect()
    }
}
