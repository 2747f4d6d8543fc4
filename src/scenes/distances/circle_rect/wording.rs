//! The captions, the formulas and the table of a circle against a box.

use super::CircleRect;
use crate::explain::{Explanation, Row, SceneContext, Working};
use crate::scenes::common::radial::pythagoras;
use crate::taught::circle_rect::{Step, StepName};
use crate::words::Rich;

const AXES: [&str; 2] = ["x", "y"];

impl CircleRect {
    /// What marks a place as turned back with the box.
    fn prime(&self) -> &'static str {
        if self.is_turned() { "′" } else { "" }
    }

    pub(super) fn explain_step(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let (words, [rect, circle], region) = (context.words, context.names(), self.region());
        let axis = usize::from(matches!(self.recording.steps[step], Step::ClampedY(_)));
        let is_inside = region.clamps() == 0;
        let (id, formula) = match self.recording.steps[step] {
            Step::TurnedBack(_) => ("turn-back", self.start(context)),
            Step::Start(_) => ("start", self.start(context)),
            Step::ClampedX(_) | Step::ClampedY(_) => {
                let side = ["raised", "kept", "lowered"][(region.0[axis] + 1) as usize];
                (side, self.clamp(context, axis))
            }
            Step::Distance(distance) => (
                if is_inside { "no-distance" } else { "distance" },
                pythagoras(words, self.centre - self.nearest(), distance),
            ),
            Step::Compared { .. } => (
                if is_inside { "inside" } else { self.verdict.id() },
                self.radial.comparison(words),
            ),
        };
        let (region, point) = (region.name(&context), rich!["N", self.prime()].bold());
        let caption = say!(
            words,
            format!("circle-rect-{id}"),
            rect = rect,
            circle = circle,
            axis = AXES[axis],
            region = region,
            point = point
        );
        Explanation { caption, formula }
    }

    fn start(&self, context: SceneContext<'_>) -> Rich {
        let (words, [rect, circle]) = (context.words, context.names());
        let value = words.vector(self.centre).role(self.radial.role).bold().tag("centre");
        if !self.is_turned() {
            return rich!["N = ", circle, " = ", value];
        }
        let turned = rich![
            "turn",
            words.tuple([rich![&circle, " − ", &rect], words.degrees(-self.degrees)])
        ];
        rich![rich![circle, "′"].role(self.radial.role), " = ", rect, " + ", turned, " = ", value]
    }

    fn clamp(&self, context: SceneContext<'_>, axis: usize) -> Rich {
        let (words, [rect_role, circle_role], name) = (context.words, context.roles(), AXES[axis]);
        let call = |[value, min, max]: [Rich; 3]| {
            let ends = [min.role(rect_role).tag("min"), max.role(rect_role).tag("max")];
            rich![
                "clamp",
                words.tuple([value.role(circle_role).tag("centre")].into_iter().chain(ends))
            ]
        };
        let symbols = [rich![context.names()[1].plain(), self.prime()], "min".into(), "max".into()]
            .map(|whole| rich![whole, ".", name]);
        let numbers =
            [self.centre, self.rect.min, self.rect.max].map(|place| words.number(place[axis]));
        let result = words.number(self.nearest()[axis]).bold().tag("nearest");
        rich![
            "N",
            self.prime(),
            ".",
            name,
            " = ",
            call(symbols),
            " = ",
            call(numbers),
            " = ",
            result
        ]
    }

    pub(super) fn table(&self, context: SceneContext<'_>) -> Working {
        let words = context.words;
        let start =
            if self.is_turned() { "circle-rect-row-turned" } else { "circle-rect-row-centre" };
        let mut rows = vec![
            Row::new(
                words.text(start),
                words.vector(self.centre).role(self.radial.role).tag("centre"),
            )
            .at_step(self.start_step()),
        ];
        for (axis, name) in AXES.into_iter().enumerate() {
            let value = words.vector(self.path[axis + 1]).tag("nearest");
            rows.push(
                Row::new(say!(words, "circle-rect-row-clamp", axis = name), value)
                    .at_step(self.clamp_steps()[axis]),
            );
        }
        rows.extend(self.radial.rows(words, self.recording.find(StepName::Distance)));
        Working::new(words.text("working"), rows)
    }
}
