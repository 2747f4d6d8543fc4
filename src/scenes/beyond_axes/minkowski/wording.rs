//! The captions and the table of the Minkowski difference.

use super::{Minkowski, Side};
use crate::collide::Verdict;
use crate::explain::{Explanation, Row, SceneContext, Value, Working};
use crate::scenes::common::difference::{self, gap_or_reach, subtraction};
use crate::taught::minkowski::Step;
use crate::words::{Rich, Role};

impl Side {
    fn edge_name(&self, context: SceneContext<'_>) -> Rich {
        say!(
            context.words,
            "axis-edge",
            edge = self.vertices[self.owner] + 1,
            shape = &context.names()[self.owner]
        )
    }
}

impl Minkowski {
    pub(super) fn explanation(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let (words, whole, count) = (context.words, difference::name(&context), self.sides.len());
        let side = &self.sides[step % count];
        let (id, formula) = match self.recording.steps[step] {
            Step::Corner { along_a, .. } => {
                let symbols = rich![
                    side.vertex_name(&context, 0),
                    " − ",
                    side.vertex_name(&context, 1),
                    " = "
                ];
                (
                    if along_a { "along-a" } else { "along-b" }.to_owned(),
                    rich![symbols, subtraction(context, "w", side.start)],
                )
            }
            Step::Side { axis, gap } => {
                let (normal, result) = (
                    rich!["n = ", words.vector(axis)].tag("n"),
                    gap_or_reach(words, gap).bold().tag("gap"),
                );
                (
                    format!("side-{}", Verdict::from_gap(gap).id()),
                    rich![
                        normal,
                        "      −max(w · n) = ",
                        Value::Gap(gap).show(words),
                        "   →   ",
                        result
                    ],
                )
            }
            Step::Nearest(point) => {
                let formula = rich![
                    "p = ",
                    words.vector(point),
                    "      ‖p‖ = ",
                    words.gap_size(self.gap()).bold()
                ];
                (format!("end-{}", self.verdict.id()), formula.tag("p"))
            }
        };
        let [a, b] = context.names();
        Explanation {
            caption: say!(
                words,
                format!("minkowski-{id}"),
                a = a,
                b = b,
                whole = whole,
                edge = side.edge_name(context)
            ),
            formula,
        }
    }

    pub(super) fn table(&self, context: SceneContext<'_>, step: usize) -> Working {
        let (words, count) = (context.words, self.sides.len());
        let is_building = step < count;
        let current = if is_building { step } else { step - count };
        let near = Working::near(&self.sides, current);
        let rows = near.map(|(index, side)| {
            let label = rich![
                Rich::from((index + 1).to_string()).bold(),
                Working::gutter(index + 1, count),
                side.edge_name(context)
            ]
            .tag(("side", index));
            match is_building {
                true => Row::new(label, words.vector(side.start.point)).at_step(index),
                false => Row::new(label, gap_or_reach(words, side.gap).role(Role::Muted))
                    .at_step(count + index),
            }
        });
        let last =
            Row::new(words.text("minkowski-row-nearest"), words.gap(self.gap()).bold().tag("p"))
                .at_step(2 * count);
        Working::new(
            words.text(if is_building {
                "minkowski-table-corners"
            } else {
                "minkowski-table-sides"
            }),
            rows.chain([last]).collect(),
        )
    }
}
