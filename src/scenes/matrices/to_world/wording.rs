use glam::{DAffine2, DVec3};

use super::{Journey, at_home, corner_name};
use crate::explain::{Explanation, Row, SceneContext, Setup, Working};
use crate::scenes::common::chain::{Link, affine, multiplied};
use crate::taught::to_world::Step;
use crate::words::{Rich, Role};

/// The corner has a colour of its own: the next after its shape's.
pub fn corner_role(setup: &Setup) -> Role {
    Role::Shape(setup.a + 1)
}

impl Journey {
    /// The corner after some of the matrices.
    fn column(&self, done: usize) -> DVec3 {
        match self.recording.steps[done] {
            Step::Column(column)
            | Step::First(_, column)
            | Step::Second(_, column)
            | Step::Third(_, column) => column,
            Step::Product(_) => self.world.extend(1.0),
        }
    }

    /// M is the body's own matrix, which its sliders show. A product in another order, or one that
    /// leaves out a scale, needs another name.
    fn symbol(&self, setup: &Setup) -> &'static str {
        let leaves_out_scale = at_home(setup).transform != DAffine2::IDENTITY;
        if self.is_reordered(setup) || leaves_out_scale { "M′" } else { "M" }
    }

    /// "M = TRS".
    fn definition(&self, setup: &Setup) -> String {
        format!("{} = {}", self.symbol(setup), self.product_name())
    }

    pub(super) fn explanation(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let (words, chain, role) = (context.words, self.chain(&context), corner_role(&context));
        let done = step.min(self.links.len());
        let styled = |text: Rich| text.role(role).bold().tag(chain.point_tag(done));
        let corner = Rich::from(corner_name(&context)).role(role).bold();
        let (name, result) = (
            styled(chain.point_name(corner_name(&context), done).into()),
            styled(words.column(self.column(step))),
        );
        let (caption, formula) = match self.recording.steps[step] {
            Step::Column(_) => {
                let formula =
                    rich![name, " = ", styled(words.vector(self.corner)), "   →   ", result];
                (say!(words, "world-column", corner = corner), formula)
            }
            Step::First(matrix, _) | Step::Second(matrix, _) | Step::Third(matrix, _) => {
                let caption = match self.links[step - self.first_link()] {
                    Link::Scale(by) => {
                        say!(words, "world-scale", x = words.number(by.x), y = words.number(by.y))
                    }
                    Link::Rotate(degrees) => {
                        say!(words, "world-rotate", angle = words.degrees(degrees))
                    }
                    Link::Translate(by) => say!(words, "world-translate", by = words.vector(by)),
                };
                (
                    caption,
                    rich![name, " = ", multiplied(words, matrix, self.column(step - 1), result)],
                )
            }
            Step::Product(matrix) => {
                let product = self.definition(&context);
                let caption = say!(words, "world-product", product = product, corner = &corner);
                (
                    caption,
                    rich![
                        styled(rich![self.symbol(&context), corner]),
                        " = ",
                        multiplied(words, matrix, self.column(0), result)
                    ],
                )
            }
        };
        Explanation { caption, formula }
    }

    pub(super) fn table(&self, context: SceneContext<'_>) -> Working {
        let (words, chain) = (context.words, self.chain(&context));
        let row = |(index, step): (usize, &Step)| {
            if let Step::Product(matrix) = *step {
                return Row::new(self.definition(&context), words.matrix(affine(matrix)))
                    .at_step(index);
            }
            let tag = chain.point_tag(index);
            let name = Rich::from(chain.point_name(corner_name(&context), index)).bold();
            let value =
                words.vector(self.column(index).truncate()).role(corner_role(&context)).tag(tag);
            Row::new(rich![name, "   ", words.text(&format!("world-row-{tag}"))], value)
                .at_step(index)
        };
        Working::new(
            words.text("working"),
            self.recording.steps.iter().enumerate().map(row).collect(),
        )
    }
}
