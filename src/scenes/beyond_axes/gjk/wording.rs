//! The captions and the table of GJK.

use super::Gjk;
use crate::collide::Verdict;
use crate::explain::{Explanation, Row, SceneContext, Working};
use crate::scenes::common::difference::{self, bounds, evidence, subtraction};
use crate::taught::gjk::{Simplex, Step};
use crate::words::{Rich, Words};

fn listed(words: &Words, simplex: Simplex) -> Rich {
    let corners = simplex.corners().iter().map(|corner| words.vector(corner.point));
    rich![words.text("gjk-simplex"), " = { ", words.list(corners), " }"]
}

impl Gjk {
    pub(super) fn explanation(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let (words, state) = (context.words, self.state(step));
        let known = bounds(words, "d", state.distance);
        let search = || {
            rich![
                rich!["n = ", words.vector(state.way)].tag("n"),
                "      ",
                subtraction(context, "w", state.support)
            ]
        };
        let (id, formula) = match self.recording.steps[step] {
            Step::Start { .. } => ("start", search()),
            Step::Support { .. } => ("support", search()),
            Step::Nearest(distance) => {
                let length = rich![
                    "p = ",
                    words.vector(state.nearest.point),
                    "      ‖p‖ = ",
                    evidence(words, distance, state.distance).bold()
                ];
                ("nearest", rich![length.tag("p"), "   →   ", known])
            }
            Step::Gap(gap) => {
                let id =
                    if Verdict::from_gap(gap) == Verdict::Separated { "gap" } else { "no-gap" };
                (
                    id,
                    rich![
                        rich!["−w · n = ", evidence(words, gap, state.distance).bold()].tag("gap"),
                        "   →   ",
                        known
                    ],
                )
            }
            Step::Grown => ("grown", listed(words, state.simplex)),
            Step::Kept(_) => (
                ["keep-corner", "keep-side", "keep-triangle"][state.simplex.corners().len() - 1],
                listed(words, state.simplex),
            ),
        };
        let (id, formula) = match self.sat_gap {
            _ if step < self.last() => (id.to_owned(), formula),
            Some((gap, _)) if self.verdict == Verdict::Separated => {
                let [distance, sign, gap] = words.compare(
                    state.distance.max,
                    gap,
                    Verdict::from_gap(state.distance.max - gap),
                );
                let formula = rich![
                    rich!["d = ", distance].bold().tag("p"),
                    " ",
                    sign,
                    " ",
                    rich![gap, "  (", words.text("gjk-sat-gap"), ")"].tag("gap")
                ];
                ("end-against-sat".to_owned(), formula)
            }
            _ => (format!("end-{}", self.verdict.id()), formula),
        };
        Explanation { caption: difference::caption(context, format!("gjk-{id}")), formula }
    }

    pub(super) fn table(&self, context: SceneContext<'_>) -> Working {
        let (words, starts): (_, Vec<usize>) = (context.words, self.rounds().collect());
        let first =
            Row::new(words.text("gjk-row-start"), words.vector(self.state(0).support.point))
                .at_step(0);
        let rounds = starts.iter().enumerate().map(|(round, &start)| {
            let end = starts.get(round + 1).copied().unwrap_or(self.last() + 1);
            Row {
                steps: start..end,
                ..Row::new(
                    say!(words, "difference-round", round = round + 1),
                    bounds(words, "d", self.state(end - 1).distance),
                )
            }
        });
        let sat = self
            .sat_gap
            .map(|(gap, _)| Row::new(words.text("gjk-sat-gap"), words.gap(gap).tag("gap")));
        Working::new(
            words.text("gjk-table"),
            [first].into_iter().chain(rounds).chain(sat).collect(),
        )
    }
}
