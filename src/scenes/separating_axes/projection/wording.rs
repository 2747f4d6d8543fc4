//! The captions, the formulas and the table of a projection.

use super::{ANGLE, PARTS, Projection, corner_name};
use crate::explain::{Explanation, Row, SceneContext, Working};
use crate::geometry::Interval;
use crate::scenes::common::axes::{end_tag, shadow_ends};
use crate::taught::projection::Step;
use crate::words::Rich;

/// The table shows this many corners on each side of the current one.
const ROWS_AROUND: usize = 20;

impl Projection {
    pub fn explanation(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let (words, name, role) = (context.words, context.name(context.a), context.roles()[0]);
        let product = |corner: usize, part: usize| {
            rich![
                words.operand(self.corners[corner][part]).role(role),
                " × ",
                words.operand(self.n[part]).tag("n")
            ]
        };
        let part = |part: usize, value: f64| {
            let (letter, tag) = ([".x", ".y"][part], ("part", part));
            rich![
                &name,
                letter,
                " × n",
                letter,
                " = ",
                product(0, part),
                " = ",
                words.number(value).bold().role(PARTS[part]).tag(tag)
            ]
        };
        let dot = |symbol: Rich, corner: usize, along: f64| {
            let along = words.number(along).bold().role(role).tag(("corner", corner));
            rich![symbol, " · n = ", product(corner, 0), " + ", product(corner, 1), " = ", along]
        };
        let corner = self.corner_of(step);
        let (caption, formula) = match self.recording.steps[step] {
            Step::Axis(_) => self.axis_in_words(context),
            Step::PartOfX(value) => {
                (say!(words, "projection-part-x", shape = &name), part(0, value))
            }
            Step::PartOfY(value) => (say!(words, "projection-part-y"), part(1, value)),
            Step::Position(along) => {
                (say!(words, "projection-position", shape = &name), dot(name.clone(), 0, along))
            }
            Step::Corner(along) => (
                say!(words, "projection-corner-caption", corner = corner_name(corner)),
                dot(corner_name(corner), corner, along),
            ),
            Step::Widened(shadow) => (
                say!(
                    words,
                    self.widening(step, shadow),
                    corner = corner_name(corner),
                    shape = &name
                ),
                rich![
                    "[",
                    words.list(["min".into(), "max".into()]),
                    "] = ",
                    shadow_ends(context, 0, shadow)
                ],
            ),
        };
        if step + 1 == self.recording.steps.len() && !self.is_unit() {
            let caption = say!(words, "projection-not-unit", length = words.number(self.length));
            return Explanation {
                caption,
                formula: rich![formula, Rich::line_break(), self.corrected(context)],
            };
        }
        Explanation { caption, formula }
    }

    fn axis_in_words(&self, context: SceneContext<'_>) -> (Rich, Rich) {
        let (words, angle) = (context.words, context.words.degrees(context.setting(ANGLE)));
        let unit = words.tuple(["cos ", "sin "].map(|function| rich![function, &angle]));
        let (id, factor) = if self.is_unit() {
            ("projection-axis", Rich::default())
        } else {
            ("projection-long-axis", rich![words.number(self.length), " × "])
        };
        (say!(words, id), rich!["n = ", factor, unit, " = ", words.vector(self.n).bold().tag("n")])
    }

    /// The message for what a corner did to the shadow.
    fn widening(&self, step: usize, now: Interval) -> &'static str {
        match self.recording.steps[step - 2] {
            _ if step + 1 == self.recording.steps.len() => "projection-done",
            Step::Widened(before) if now.min < before.min => "projection-new-min",
            Step::Widened(before) if now.max > before.max => "projection-new-max",
            Step::Widened(_) => "projection-inside",
            _ => "projection-first",
        }
    }

    /// The dot products turned back into distances.
    fn corrected(&self, context: SceneContext<'_>) -> Rich {
        let (words, Interval { min, max }) = (context.words, self.shadow);
        let ends = |scale: f64| match self.is_point() {
            true => words.number(min * scale),
            false => rich!["[", words.list([min, max].map(|end| words.number(end * scale))), "]"],
        };
        let result = ends(self.length.recip()).bold().role(context.roles()[0]);
        rich![ends(1.0), " / ‖n‖ = ", ends(1.0), " / ", words.number(self.length), " = ", result]
    }

    pub fn table(&self, context: SceneContext<'_>, current: usize) -> Working {
        let (words, role, name) = (context.words, context.roles()[0], context.name(context.a));
        let near = self
            .recording
            .steps
            .iter()
            .enumerate()
            .filter(|(step, _)| step.abs_diff(current) <= 2 * ROWS_AROUND);
        let last = self.recording.steps.len() - 1;
        let rows = near.filter_map(|(step, &noted)| {
            let row = match noted {
                Step::Axis(n) => {
                    Row::new(say!(words, "projection-row-axis"), words.vector(n).tag("n"))
                }
                Step::PartOfX(part) => Row::new(
                    rich![&name, ".x × n.x"],
                    words.number(part).role(PARTS[0]).tag(("part", 0)),
                ),
                Step::PartOfY(part) => Row::new(
                    rich![&name, ".y × n.y"],
                    words.number(part).role(PARTS[1]).tag(("part", 1)),
                ),
                Step::Position(along) => Row::new(
                    rich![&name, " · n"],
                    words.number(along).bold().role(role).tag(("corner", 0)),
                ),
                Step::Corner(along) => {
                    let corner = self.corner_of(step);
                    let label = rich![
                        corner_name(corner),
                        " · n = ",
                        words.vector(self.corners[corner]),
                        " · n"
                    ];
                    let end =
                        [self.shadow.min, self.shadow.max].iter().position(|&end| end == along);
                    let value = words.number(along).role(role).tag(("corner", corner));
                    let value = end.map_or(value.clone(), |end| {
                        rich![["min  ", "max  "][end], value.bold()].tag(end_tag(0, end))
                    });
                    return Some(Row { steps: step..last.min(step + 2), ..Row::new(label, value) });
                }
                Step::Widened(shadow) if step == last => {
                    Row::new(say!(words, "projection-row-shadow"), shadow_ends(context, 0, shadow))
                }
                Step::Widened(_) => return None,
            };
            Some(row.at_step(step))
        });
        Working::new(words.text("working"), rows.collect())
    }
}
