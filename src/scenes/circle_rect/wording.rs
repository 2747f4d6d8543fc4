//! The captions, the formulas and the table of a circle against a box.

use super::CircleRect;
use crate::scenes::radial::pythagoras;
use crate::scenes::{Explanation, Row, Stage, Working};
use crate::taught::circle_rect::{Step, StepName};
use crate::words::Rich;

const AXES: [&str; 2] = ["x", "y"];

impl CircleRect {
    /// What marks a place as turned back with the box.
    fn prime(&self) -> &'static str {
        if self.is_turned() { "′" } else { "" }
    }

    pub(super) fn explain_step(&self, stage: Stage<'_>, step: usize) -> Explanation {
        let (words, [rect, circle], region) = (stage.words, stage.names(), self.region());
        let axis = usize::from(matches!(self.recording.steps[step], Step::ClampedY(_)));
        let is_inside = region.clamps() == 0;
        let (id, formula) = match self.recording.steps[step] {
            Step::TurnedBack(_) => ("turn-back", self.start(stage)),
            Step::Start(_) => ("start", self.start(stage)),
            Step::ClampedX(_) | Step::ClampedY(_) => {
                let side = ["raised", "kept", "lowered"][(region.0[axis] + 1) as usize];
                (side, self.clamp(stage, axis))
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
        let (region, point) = (region.name(&stage), rich!["N", self.prime()].bold());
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

    fn start(&self, stage: Stage<'_>) -> Rich {
        let (words, [rect, circle]) = (stage.words, stage.names());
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

    fn clamp(&self, stage: Stage<'_>, axis: usize) -> Rich {
        let (words, [rect_role, circle_role], name) = (stage.words, stage.roles(), AXES[axis]);
        let call = |[value, min, max]: [Rich; 3]| {
            let ends = [min.role(rect_role).tag("min"), max.role(rect_role).tag("max")];
            rich![
                "clamp",
                words.tuple([value.role(circle_role).tag("centre")].into_iter().chain(ends))
            ]
        };
        let symbols = [rich![stage.names()[1].plain(), self.prime()], "min".into(), "max".into()]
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

    pub(super) fn table(&self, stage: Stage<'_>) -> Working {
        let words = stage.words;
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
