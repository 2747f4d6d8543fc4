//! The captions, the formulas and the table of two circles.

use super::Circles;
use crate::explain::{Explanation, Row, SceneContext, Working};
use crate::scenes::common::radial::{legs, offset_formula, pythagoras, squared_legs};
use crate::taught::circle_circle::Step;
use crate::words::Rich;

/// Two terms added, each in the colour of its circle.
fn sum_of_radii(context: SceneContext<'_>, terms: [Rich; 2]) -> Rich {
    let ([r1, r2], [a, b]) = (terms, context.roles());
    rich![r1.role(a).tag("r1"), " + ", r2.role(b).tag("r2")]
}

impl Circles {
    pub(super) fn explanation(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let (words, numbers) = (context.words, &self.numbers);
        let result = |number: f64, tag: &str| rich![" = ", words.number(number).bold().tag(tag)];
        let reach = sum_of_radii(context, ["r₁".into(), "r₂".into()]);
        let reach_sq = rich!["(", &reach, ")²"];
        let (id, formula) = match self.recording.steps[step] {
            Step::Offset(_) => {
                ("offset", offset_formula(context, self.circles.map(|circle| circle.centre)))
            }
            Step::Distance(d) => ("distance", pythagoras(words, numbers.offset, d)),
            Step::DistanceSquared(square) => {
                let terms = squared_legs(words, numbers.offset);
                ("distance-squared", rich!["d² = dx² + dy² = ", terms, result(square, "d")])
            }
            Step::Reach(sum) => {
                let terms = sum_of_radii(context, self.circles.map(|one| words.number(one.radius)));
                ("reach", rich![reach, " = ", terms, result(sum, "reach")])
            }
            Step::ReachSquared(square) => {
                let term = rich![words.number(numbers.reach), "²"];
                ("reach-squared", rich![reach_sq, " = ", term, result(square, "reach")])
            }
            Step::Compared { .. } => (self.verdict.id(), self.conclusion(context, "d", reach)),
            Step::SquaresCompared { .. } => {
                (self.verdict.id(), self.conclusion(context, "d²", reach_sq))
            }
        };
        let [a, b] = context.names();
        Explanation { caption: say!(words, format!("circles-{id}"), a = a, b = b), formula }
    }

    /// The distance against the reach, or their squares: `[left, sign, right]`.
    fn comparison(&self, context: SceneContext<'_>) -> [Rich; 3] {
        let [d, reach] = match context.view {
            "squared" => [self.numbers.distance_sq, self.numbers.reach_sq],
            _ => [self.distance(), self.numbers.reach],
        };
        let [d, sign, reach] = context.words.compare(d, reach, self.verdict);
        [d.tag("d"), sign, reach.tag("reach")]
    }

    fn conclusion(&self, context: SceneContext<'_>, d: &str, reach: Rich) -> Rich {
        let [left, sign, right] = self.comparison(context);
        rich![rich![d, " = "].tag("d"), left.bold(), " ", sign, " ", right.bold(), " = ", reach]
    }

    pub(super) fn table(&self, context: SceneContext<'_>) -> Working {
        let words = context.words;
        let rows = self.recording.steps.iter().enumerate().map(|(index, step)| {
            let (id, value) = match *step {
                Step::Offset(offset) => ("offset", legs(words, offset)),
                Step::Distance(distance) => ("distance", words.number(distance).tag("d")),
                Step::DistanceSquared(square) => {
                    ("distance-squared", words.number(square).tag("d"))
                }
                Step::Reach(reach) => ("reach", words.number(reach).tag("reach")),
                Step::ReachSquared(square) => ("reach-squared", words.number(square).tag("reach")),
                Step::Compared { .. } | Step::SquaresCompared { .. } => {
                    ("compare", Rich::join(self.comparison(context), ""))
                }
            };
            Row::new(words.text(&format!("circles-row-{id}")), value).at_step(index)
        });
        Working::new(words.text("working"), rows.collect())
    }
}
