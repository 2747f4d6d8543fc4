//! The captions and the table of a heading and a normal under scale.

use glam::DMat2;

use super::Stretched;
use crate::explain::{Explanation, Row, SceneContext, Working};
use crate::scenes::common::chain::multiplied;
use crate::scenes::matrices::star::figure::Arrow;
use crate::taught::unit_direction::Step;
use crate::words::{Rich, Role, Words};

fn two_by_two(words: &Words, matrix: DMat2) -> Rich {
    Rich::matrix(
        [0, 1]
            .map(|row| matrix.row(row).to_array().map(|cell| words.number(cell)).to_vec())
            .to_vec(),
    )
}

impl Stretched {
    pub(super) fn explanation(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let (words, m) = (context.words, self.given.m);
        let result =
            |arrow: Arrow| words.vector(arrow.vector).role(arrow.role).bold().tag(arrow.tag);
        let as_scaled = |text: Rich| text.role(Role::Red).tag("length");
        let (id, formula) = match self.recording.steps[step] {
            Step::Scaled(world) => (
                "scaled",
                rich![
                    "Md = ",
                    multiplied(
                        words,
                        m,
                        self.heading.extend(0.0),
                        as_scaled(words.column(world.extend(0.0)).bold())
                    )
                ],
            ),
            Step::Unit(_) => {
                let quotient = as_scaled(rich![
                    words.vector(self.scaled()),
                    " / ",
                    words.number(self.scaled().length())
                ]);
                ("unit", rich!["u = Md / ‖Md‖ = ", quotient, " = ", result(self.unit)])
            }
            Step::LocalNormal(normal) => {
                let edge = words.vector(self.edge[1] - self.edge[0]).tag("edge");
                let angle = say!(
                    words,
                    "star-angle",
                    angle = self.leaning().1.show(words).role(Role::Wrong).bold().tag("leaning")
                );
                (
                    "local-normal",
                    rich!["e = ", edge, "      n = ", words.vector(normal).bold(), "      ", angle],
                )
            }
            Step::NormalMatrix(matrix) => (
                "normal-matrix",
                rich![
                    "L = ",
                    two_by_two(words, DMat2::from_mat3(m)),
                    "      (L⁻¹)ᵀ = ",
                    two_by_two(words, matrix).bold()
                ],
            ),
            Step::Normal(normal) => {
                let dot = normal.dot(self.world_edge()[1] - self.world_edge()[0]);
                (
                    "normal",
                    rich![
                        "n′ = (L⁻¹)ᵀn / ‖(L⁻¹)ᵀn‖ = ",
                        result(self.normal),
                        "      n′ · Me = ",
                        words.number(dot)
                    ],
                )
            }
        };
        Explanation { caption: say!(words, format!("star-{id}")), formula }
    }

    pub(super) fn table(&self, context: SceneContext<'_>) -> Working {
        let words = context.words;
        let row = |step: &Step| match *step {
            Step::Scaled(scaled) => {
                Row::new("Md", words.vector(scaled).role(Role::Red).tag("length"))
            }
            Step::Unit(unit) => Row::new("u", words.vector(unit).bold().tag("unit")),
            Step::LocalNormal(normal) => Row::new("n", words.vector(normal)),
            Step::NormalMatrix(matrix) => Row::new("(L⁻¹)ᵀ", two_by_two(words, matrix)),
            Step::Normal(normal) => {
                Row::new("n′", words.vector(normal).role(Role::Gap).bold().tag("normal"))
            }
        };
        let rows =
            self.recording.steps.iter().enumerate().map(|(index, step)| row(step).at_step(index));
        Working::new(words.text("working"), rows.collect())
    }
}
