//! The captions, the table and the facts of a list of axes.

use super::{Phase, Source, Trial, Trials};
use crate::collide::Verdict;
use crate::scenes::{Explanation, Facts, Row, Setup, Sighting, Stage, Value, Working};
use crate::words::{Rich, Role, Words};

/// A formula lists no more dot products than this.
const MOST_LISTED: usize = 6;
/// The table shows this many axes on each side of the current one.
const ROWS_AROUND: usize = 40;
/// Facts such as `normal-3` exist for this many axes.
const MOST_NAMED: usize = 12;

/// "n₂" for the trial with index 1.
pub fn normal_name(index: usize) -> Rich {
    Rich::from(format!("n{}", Words::subscript(index + 1))).tag(("normal", index))
}

/// The tag of the low (0) or high (1) end of the first or second shadow.
pub fn end_tag(which: usize, end: usize) -> (&'static str, usize) {
    (["min", "max"][end], which)
}

impl Trial {
    pub fn origin(&self, stage: Stage<'_>) -> Rich {
        match self.source {
            Source::Edge { body, number, .. } => {
                say!(stage.words, "axis-edge", edge = number, shape = stage.name(body))
            }
        }
    }
}

impl Trials {
    pub fn explain(&self, stage: Stage<'_>, step: usize) -> Explanation {
        match self.locate(step) {
            (index, Phase::Axis) => self.explain_axis(stage, index),
            (index, Phase::Shadow(which)) => self.explain_shadow(stage, index, which),
            (index, Phase::Compare) => self.explain_comparison(stage, index, step),
        }
    }

    fn explain_axis(&self, stage: Stage<'_>, index: usize) -> Explanation {
        let (words, trial, normal) = (stage.words, &self.list[index], normal_name(index));
        let value = words.vector(trial.axis).bold().tag(("normal", index));
        let Source::Edge { body, number, ends } = trial.source;
        let shape = stage.name(body);
        if let Some(twin) = trial.twin {
            let sign = if trial.axis.dot(self.list[twin].axis) < 0.0 { " = −" } else { " = " };
            let caption =
                say!(words, "axis-parallel-caption", edge = number, shape = shape, twin = twin + 1);
            return Explanation {
                caption,
                formula: rich![normal, " = ", value, sign, normal_name(twin)],
            };
        }
        let edge = rich!["e = ", words.vector(ends[1] - ends[0])].tag("edge");
        let turned = words.tuple(["e.y".into(), "−e.x".into()]);
        Explanation {
            caption: say!(
                words,
                "axis-edge-caption",
                axis = index + 1,
                edge = number,
                shape = shape
            ),
            formula: rich![edge, "      ", normal, " = ", turned, " / ‖e‖ = ", value],
        }
    }

    fn explain_shadow(&self, stage: Stage<'_>, index: usize, which: usize) -> Explanation {
        let (words, trial, role) = (stage.words, &self.list[index], stage.roles()[which]);
        let (corners, shadow) = (stage.placed()[which].corners(), trial.shadows[which]);
        let listed = corners.iter().take(MOST_LISTED).enumerate();
        let products = listed.map(|(corner, at)| {
            words.number(at.dot(trial.axis)).tag(("corner", 2 * corner + which))
        });
        let products =
            words.list(products.chain((corners.len() > MOST_LISTED).then(|| "…".into())));
        let ends =
            [0, 1].map(|end| words.number([shadow.min, shadow.max][end]).tag(end_tag(which, end)));
        Explanation {
            caption: say!(words, "axis-shadow-caption", shape = &stage.names()[which]),
            formula: rich![
                "v · ",
                normal_name(index),
                " = ",
                products.role(role),
                "   →   ",
                rich!["[", words.list(ends), "]"].role(role).bold()
            ],
        }
    }

    fn explain_comparison(&self, stage: Stage<'_>, index: usize, step: usize) -> Explanation {
        let (words, trial) = (stage.words, &self.list[index]);
        let verdict = Verdict::from_gap(trial.gap);
        let [a, b] = trial.shadows;
        let (high, low) = if b.min - a.max >= a.min - b.max { (1, 0) } else { (0, 1) };
        let [left, sign, right] =
            words.compare(trial.shadows[high].min, trial.shadows[low].max, verdict);
        let styled = |text: Rich, which: usize, end: usize| {
            text.role(stage.roles()[which]).bold().tag(end_tag(which, end))
        };
        let left = styled(rich!["min ", &stage.names()[high], " = ", left], high, 0);
        let right = styled(rich![right, " = max ", &stage.names()[low]], low, 1);
        let id = match verdict {
            Verdict::Separated if step >= self.needed => "axis-another-gap".to_owned(),
            _ => format!("axis-{}-caption", verdict.id()),
        };
        let result = words.gap(trial.gap).bold().tag(("gap", index));
        Explanation {
            caption: say!(words, id),
            formula: rich![left, " ", sign, " ", right, "   →   ", result],
        }
    }

    /// With `everything`, axes after the first gap show their result too.
    pub fn working(&self, stage: Stage<'_>, step: usize, everything: bool) -> Working {
        let (words, (current, _)) = (stage.words, self.locate(step));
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
            let shadows =
                is_shown.then(|| [0, 1].map(|which| (trial.shadows[which], stage.roles()[which])));
            Row {
                label: rich![number, "   ", trial.origin(stage)],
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
            let (number, Source::Edge { ends, .. }) = (index + 1, trial.source);
            let from_edge = Sighting::Arrow { from: ends[0].midpoint(ends[1]) };
            facts.add(format!("edge-{number}"), ends[1] - ends[0]).seen(from_edge);
            facts.add(format!("normal-{number}"), trial.axis).seen(from_edge);
            facts.add(format!("gap-{number}"), Value::Gap(trial.gap));
            for (which, letter) in ["a", "b"].into_iter().enumerate() {
                let bounds = setup.placed()[which].bounds();
                let size = bounds.min.abs().max(bounds.max.abs()).element_sum();
                for (end, position) in
                    [("min", trial.shadows[which].min), ("max", trial.shadows[which].max)]
                {
                    let fact = facts.add(format!("{letter}-{end}-{number}"), position);
                    fact.role(setup.roles()[which])
                        .seen(Sighting::Level { axis: trial.axis })
                        .rounded_against(size);
                }
            }
        }
    }
}
