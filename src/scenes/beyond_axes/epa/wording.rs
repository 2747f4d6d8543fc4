//! The captions and the table of EPA.

use super::{Epa, depth_by_axes};
use crate::collide::Verdict;
use crate::explain::{Explanation, Row, SceneContext, Working};
use crate::scenes::common::difference::{self, bounds, evidence, subtraction};
use crate::taught::epa::Step;
use crate::taught::gjk::PRECISION;

impl Epa {
    pub(super) fn explanation(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let (words, verdict) = (context.words, self.contact.verdict);
        let push = words.text("epa-push");
        let round = self.round_at(step).map(|index| self.rounds[index]);
        let (id, formula) = match (self.recording.steps[step], round) {
            (Step::Start(simplex), _) if verdict == Verdict::Separated => {
                ("apart", rich!["d = ", words.gap_size(simplex.distance()).bold().tag("gap")])
            }
            (Step::Start(simplex), _) => {
                let corners = simplex.corners().iter().map(|corner| words.vector(corner.point));
                ("start", rich![words.text("gjk-simplex"), " = { ", words.list(corners), " }"])
            }
            (Step::Side(side), Some(round)) => {
                let normal = rich!["n = ", words.vector(side.normal)].tag("n");
                (
                    "side",
                    rich![
                        normal,
                        "      ",
                        rich![
                            "v · n = ",
                            evidence(words, round.depth(0).min, round.depth(0)).bold()
                        ]
                        .tag("side"),
                        "   →   ",
                        bounds(words, "h", round.depth(0))
                    ],
                )
            }
            (Step::Support { corner, reach }, _) => (
                "support",
                rich![
                    subtraction(context, "w", corner),
                    "      ",
                    rich!["w · n = ", words.gap_size(reach).bold()].tag("gap")
                ],
            ),
            (Step::Shortest(shortest), Some(round)) => {
                let product = rich![
                    push,
                    " = −n × ",
                    evidence(words, round.reach, round.depth(1)),
                    " = ",
                    words.vector(shortest).bold()
                ];
                (
                    "shortest",
                    rich![product.tag("push"), "   →   ", bounds(words, "h", round.depth(1))],
                )
            }
            (Step::Grown { .. }, Some(round)) => ("grown", bounds(words, "h", round.depth(1))),
            (_, round) => {
                let has_met = round.is_none_or(|round| round.depth(1).length() <= 2.0 * PRECISION);
                let id = match verdict {
                    Verdict::Overlapping if !has_met => "end-unfinished",
                    Verdict::Overlapping if self.ends_on_curve(&context) => "end-close-enough",
                    Verdict::Overlapping => "end",
                    _ => "end-touching",
                };
                let result = rich![
                    "h = ",
                    words.gap_size(self.push().length()).bold(),
                    "      ",
                    push,
                    " = ",
                    words.vector(self.push()).bold()
                ];
                (id, result.tag("push"))
            }
        };
        Explanation { caption: difference::caption(context, format!("epa-{id}")), formula }
    }

    pub(super) fn table(&self, context: SceneContext<'_>, step: usize) -> Working {
        let (words, last) = (context.words, self.recording.steps.len() - 1);
        let near = Working::near(&self.rounds, self.round_at(step).unwrap_or(0));
        let mut rows = vec![
            Row::new(words.text("epa-row-start"), words.verdict(self.contact.verdict)).at_step(0),
        ];
        rows.extend(near.map(|(index, round)| {
            let steps =
                round.first_step..self.rounds.get(index + 1).map_or(last, |next| next.first_step);
            Row {
                steps,
                ..Row::new(
                    say!(words, "difference-round", round = index + 1),
                    bounds(words, "h", round.depth(1)),
                )
            }
        }));
        if self.contact.mtv.is_some() {
            rows.push(
                Row::new(words.text("epa-push"), words.vector(self.push()).bold().tag("push"))
                    .at_step(last),
            );
            rows.extend(depth_by_axes(&context).map(|depth| {
                Row::new(words.text("epa-row-by-axes"), rich!["h = ", words.gap_size(depth)])
            }));
        }
        Working::new(words.text("epa-table"), rows)
    }
}
