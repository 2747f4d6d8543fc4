//! The captions, the table and the facts of a list of axes.

use super::formulas::{MOST_LISTED, comparison, explain_shadow, normal_name};
use super::{Phase, Source, Trial, Trials, concave_body};
use crate::collide::Verdict;
use crate::explain::{Explanation, Facts, Row, SceneContext, Setup, Value, ValueMark, Working};
use crate::words::{Rich, Role, Words};

/// The table shows this many axes on each side of the current one.
const ROWS_AROUND: usize = 40;
/// Facts such as `normal-3` exist for this many axes.
const MOST_NAMED: usize = 12;

impl Trial {
    fn origin(&self, context: SceneContext<'_>, index: usize) -> Rich {
        match self.source {
            Source::Edge { body, .. } => {
                say!(context.words, "axis-edge", edge = index + 1, shape = context.name(body))
            }
            Source::Corner { .. } => say!(context.words, "axis-corner"),
        }
    }
}

impl Trials {
    pub fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        match self.locate(step) {
            (index, Phase::Axis) => self.explain_axis(context, index),
            (index, Phase::Shadow(which)) => {
                let Trial { axis, shadows, .. } = self.list[index];
                explain_shadow(context, which, axis, normal_name(index), shadows[which])
            }
            (index, Phase::Compare) => self.explain_comparison(context, index, step),
        }
    }

    /// As [`explain`](Self::explain), but a hit is announced at the last step.
    pub fn explain_with_ending(
        &self,
        context: SceneContext<'_>,
        step: usize,
        verdict: Verdict,
    ) -> Explanation {
        let (words, explanation) = (context.words, self.explain(context, step));
        let last = self.list.last().filter(|last| last.steps().end == step + 1);
        let Some(last) = last.filter(|_| verdict.is_collision()) else { return explanation };
        let ending = if concave_body(&context).is_some() { "concave" } else { verdict.id() };
        let (caption, least) =
            (say!(words, format!("sat-end-{ending}")), self.least_overlap(words));
        match last.twin {
            Some(twin) => {
                let (axis, twin) = (self.list.len(), twin + 1);
                let caption =
                    say!(words, "sat-end-twin", axis = axis, twin = twin, ending = caption);
                Explanation { caption, formula: least }
            }
            None => Explanation {
                caption,
                formula: rich![explanation.formula, Rich::line_break(), least],
            },
        }
    }

    /// What the verdict rests on when no axis has a gap.
    fn least_overlap(&self, words: &Words) -> Rich {
        let mut gaps: Vec<(usize, f64)> =
            self.distinct().map(|(index, trial)| (index, trial.gap)).collect();
        let size = |&(index, gap): &(usize, f64)| words.gap_size(gap).tag(("gap", index));
        let rest = (gaps.len() > MOST_LISTED).then(|| "…".into());
        // A list that is cut short must still hold the least.
        gaps.sort_by(|one, other| other.1.total_cmp(&one.1));
        let least = size(&gaps[0]).bold().role(Verdict::from_gap(gaps[0].1));
        gaps.truncate(MOST_LISTED);
        gaps.sort_by_key(|&(index, _)| index);
        let listed = words.list(gaps.iter().map(size).chain(rest));
        rich![words.text("sat-least-overlap"), " = min(", listed, ") = ", least]
    }

    fn explain_axis(&self, context: SceneContext<'_>, index: usize) -> Explanation {
        let (words, trial, normal) = (context.words, &self.list[index], normal_name(index));
        let (axis, value) = (index + 1, words.vector(trial.axis).bold().tag(("normal", index)));
        if let Some(twin) = trial.twin {
            let sign = if trial.axis.dot(self.list[twin].axis) < 0.0 { " = −" } else { " = " };
            let formula = rich![normal, " = ", value, sign, normal_name(twin)];
            let caption = match trial.source {
                Source::Edge { body, .. } => {
                    say!(
                        words,
                        "axis-parallel-caption",
                        edge = axis,
                        shape = context.name(body),
                        twin = twin + 1
                    )
                }
                Source::Corner { .. } => {
                    say!(words, "axis-corner-parallel-caption", twin = twin + 1)
                }
            };
            return Explanation { caption, formula };
        }
        let (caption, working) = match trial.source {
            Source::Edge { body, ends } => {
                let edge = rich!["e = ", words.vector(ends[1] - ends[0])].tag("edge");
                let turned = words.tuple(["e.y".into(), "−e.x".into()]);
                let shape = context.name(body);
                let caption =
                    say!(words, "axis-edge-caption", axis = axis, edge = axis, shape = shape);
                (caption, rich![edge, "      ", normal, " = ", turned, " / ‖e‖"])
            }
            Source::Corner { corner, centre } if corner == centre => {
                (say!(words, "axis-on-corner-caption", axis = axis), normal)
            }
            Source::Corner { corner, centre } => {
                let offset = rich!["d = c − v = ", words.vector(centre - corner)].tag("edge");
                (
                    say!(words, "axis-corner-caption", axis = axis),
                    rich![offset, "      ", normal, " = d / ‖d‖"],
                )
            }
        };
        Explanation { caption, formula: rich![working, " = ", value] }
    }

    fn explain_comparison(
        &self,
        context: SceneContext<'_>,
        index: usize,
        step: usize,
    ) -> Explanation {
        let trial = &self.list[index];
        let id = match Verdict::from_gap(trial.gap) {
            Verdict::Separated if step >= self.needed => "axis-another-gap".to_owned(),
            verdict => format!("axis-{}-caption", verdict.id()),
        };
        let formula = comparison(context, trial.shadows, trial.gap, ("gap", index));
        Explanation { caption: say!(context.words, id), formula }
    }

    /// With `everything`, axes after the first gap show their result too.
    pub fn working(&self, context: SceneContext<'_>, step: usize, everything: bool) -> Working {
        let (words, (current, _)) = (context.words, self.locate(step));
        let near = self
            .list
            .iter()
            .enumerate()
            .skip(current.saturating_sub(ROWS_AROUND))
            .take(2 * ROWS_AROUND);
        let rows = near.map(|(index, trial)| {
            let is_needed = trial.first_step < self.needed;
            let is_shown = trial.twin.is_none() && (is_needed || everything || index == current);
            let value = match trial.twin {
                Some(twin) => say!(words, "axis-parallel", twin = twin + 1).role(Role::Muted),
                None if is_needed => words.gap(trial.gap).bold().tag(("gap", index)),
                None if is_shown => say!(
                    words,
                    "axis-result-not-needed",
                    result = words.gap(trial.gap).tag(("gap", index))
                ),
                None => say!(words, "axis-not-needed").role(Role::Muted),
            };
            let number = Rich::from((index + 1).to_string()).bold().tag(("normal", index));
            let shadows = is_shown
                .then(|| [0, 1].map(|which| (trial.shadows[which], context.roles()[which])));
            Row {
                label: rich![
                    number,
                    Working::gutter(index + 1, self.list.len()),
                    trial.origin(context, index)
                ],
                value,
                shadows,
                steps: trial.steps(),
            }
        });
        Working::new(words.text("axes"), rows.collect())
    }

    pub fn facts(&self, setup: &Setup, facts: &mut Facts) {
        let gaps: Vec<usize> =
            self.distinct().filter(|(_, trial)| trial.has_gap()).map(|(index, _)| index).collect();
        facts.add("axes", self.distinct().count());
        facts.add(
            "axes-tried",
            self.distinct().filter(|(_, trial)| trial.first_step < self.needed).count(),
        );
        facts.add("gaps", gaps.len());
        let sizes = self.distinct().map(|(_, trial)| trial.gap.abs());
        facts.add("closest-call", sizes.fold(f64::INFINITY, f64::min));
        for (name, owner) in [("gaps-of-a", setup.a), ("gaps-of-b", setup.b)] {
            let is_own = |index: &&usize| matches!(self.list[**index].source, Source::Edge { body, .. } if body == owner);
            facts.add(name, gaps.iter().filter(is_own).count());
        }
        let numbered = self.distinct().map(|(index, _)| {
            ((index + 1).to_string(), message!("axis-numbered", axis = index + 1))
        });
        let options = numbered.chain([("none".to_owned(), message!("axis-none"))]).collect();
        let chosen = gaps.first().map_or("none".to_owned(), |index| (index + 1).to_string());
        facts.add("first-gap", Value::Choice { chosen, options });
        for (index, trial) in self.distinct().take_while(|(index, _)| *index < MOST_NAMED) {
            let number = index + 1;
            let foot = ValueMark::Arrow { from: trial.source.foot() };
            if let Source::Edge { ends, .. } = trial.source {
                facts.add(format!("edge-{number}"), ends[1] - ends[0]).seen(foot);
            }
            facts.add(format!("normal-{number}"), trial.axis).seen(foot);
            facts.add(format!("gap-{number}"), Value::Gap(trial.gap));
            for (which, letter) in ["a", "b"].into_iter().enumerate() {
                let bounds = setup.placed()[which].bounds();
                let size = bounds.min.abs().max(bounds.max.abs()).element_sum();
                for (end, position) in
                    [("min", trial.shadows[which].min), ("max", trial.shadows[which].max)]
                {
                    let fact = facts.add(format!("{letter}-{end}-{number}"), position);
                    fact.role(setup.roles()[which])
                        .seen(ValueMark::Level { axis: trial.axis })
                        .rounded_against(size);
                }
            }
        }
    }
}
