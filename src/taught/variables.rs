//! What a variable in a listing holds at some step of a run.

use std::ops::Range;

use super::listing::Listing;
use super::source::words;
use super::trace::Variable;
use super::value::Value;

impl Listing {
    /// The variable that a line calls `word`, once `steps` have been taken. `None` if it has
    /// not been set, or only in a turn of its loop or a call of its function that is over.
    pub fn variable<'a>(
        &self,
        word: &str,
        line: usize,
        steps: &[&str],
        variables: &'a [Variable],
    ) -> Option<&'a Variable> {
        let (part, function) = (self.lines[line].part, self.part_around(line));
        let part_of = |step: &str| Some(self.lines[self.lines_of(step).next()?].part);
        let latest = variables.iter().rfind(|variable| {
            self.language.variable(variable.name) == word
                && variable.step.map_or(part == 0, |step| {
                    steps.get(step).is_some_and(|step| part_of(step) == Some(part))
                })
        })?;
        let scope = self.scope(self.first_mention(word, function.clone())?);
        let outdates = |step: &&str| {
            let lit: Vec<usize> =
                self.lines_of(step).filter(|lit| function.contains(lit)).collect();
            // A step in another function stands where this one calls it.
            let call = || self.first_mention(self.parts[part_of(step)?].name, function.clone());
            let is_outside =
                lit.first().copied().or_else(call).map_or(part != 0, |at| !scope.contains(&at));
            is_outside || lit.iter().any(|&line| assigns(self.code_in(line), word))
        };
        let since = &steps[latest.step.map_or(0, |step| step + 1)..];
        // A circle that the app passes for a polygon has no corners to show.
        let is_round = latest.step.is_none() && latest.value == Value::List(Vec::new());
        (!is_round && !since.iter().any(outdates)).then_some(latest)
    }

    /// From the line that declares a variable to the end of its loop, block or function.
    fn scope(&self, declared: usize) -> Range<usize> {
        const BODY: usize = 4;
        let code = |line: usize| self.lines[line].text.trim_start();
        let indent = |line: usize| self.lines[line].text.len() - code(line).len();
        let is_loop = ["for ", "foreach "].iter().any(|start| code(declared).starts_with(start));
        let depth = indent(declared) + usize::from(is_loop);
        let is_past = |&line: &usize| {
            depth > BODY && indent(line) < depth && code(line).starts_with(char::is_alphabetic)
        };
        let end = self.part_around(declared).end;
        declared..(declared + 1..end).find(is_past).unwrap_or(end)
    }

    /// Whatever follows the step.
    fn lines_of(&self, step: &str) -> impl Iterator<Item = usize> {
        let has_step = move |&line: &usize| self.lines[line].steps.iter().any(|of| of.0 == step);
        (0..self.lines.len()).filter(has_step)
    }

    fn first_mention(&self, name: &str, mut lines: Range<usize>) -> Option<usize> {
        let is_it = |(before, word, _): (&str, &str, &str)| word == name && !before.ends_with('.');
        lines.find(|&line| words(self.code_in(line)).any(is_it))
    }

    fn code_in(&self, line: usize) -> &str {
        self.lines[line].text.split(self.language.comment()).next().unwrap_or_default()
    }
}

fn assigns(code: &str, name: &str) -> bool {
    let signs = [" = ", " += ", " -= ", " *= ", " /= "];
    words(code).any(|(before, word, after)| {
        word == name && !before.ends_with('.') && signs.iter().any(|sign| after.starts_with(sign))
    })
}

#[cfg(test)]
mod tests {
    use glam::dvec2;

    use crate::taught::sat::POLYGONS_HIT;
    use crate::taught::{CodeLanguage, Listing, Named, ToValue, Value};

    #[test]
    fn a_value_lasts_from_its_step_to_the_end_of_its_turn_of_the_loop() {
        let a = [dvec2(0.0, 0.0), dvec2(2.0, 0.0), dvec2(0.0, 3.0)];
        let (_, run) = POLYGONS_HIT.record(None, |run, trace| run(&a, &a, trace));
        let steps: Vec<&str> = run.steps.iter().map(Named::label).collect();
        for language in CodeLanguage::ALL {
            let listing = Listing::new(run.code, language);
            let at = |name: &str, line: usize, step: usize| {
                let word = language.variable(name);
                Some(listing.variable(&word, line, &steps[..=step], &run.variables)?.value.clone())
            };
            let low = Some(Value::Number(-3.0));
            let expected = [None, low.clone(), low.clone(), low, None, Some(Value::Number(0.0))];
            assert_eq!([0, 1, 2, 3, 4, 5].map(|step| at("min_a", 0, step)), expected);
            assert_eq!(at("a", 0, 5), Some(a.to_value()));
            assert_eq!(at("axis", 0, 3), Some(dvec2(0.0, -1.0).to_value()));
            // `shadow` has an `axis` of its own.
            let elsewhere = listing.lines.iter().position(|line| line.text.contains("low"));
            assert_eq!(at("axis", elsewhere.unwrap(), 3), None);
        }
    }
}
