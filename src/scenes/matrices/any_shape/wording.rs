use super::{AnyShape, edge_of, undo_of, undo_step};
use crate::collide::Verdict;
use crate::explain::{Explanation, Row, SceneContext, Working};
use crate::taught::any_shape::{Form, Step};
use crate::words::{Rich, Role, Words};

/// The table shows this many triangles at a time.
const MOST_ROWS: usize = 8;

/// Which side of an edge the point is on.
pub fn side_name(words: &Words, side: Verdict) -> Rich {
    say!(words, format!("any-row-side-{}", side.id())).role(side)
}

/// In small letters where shapes have taken the capitals.
pub fn corner_names(context: SceneContext<'_>) -> [&'static str; 3] {
    let capitals = ["A", "B", "C"];
    let are_free = capitals.iter().all(|letter| context.scene.find(letter).is_none());
    if are_free { capitals } else { ["a", "b", "c"] }
}

/// "AB" for the edge of step 1.
fn edge_name(context: SceneContext<'_>, step: usize) -> Rich {
    let corners = corner_names(context);
    rich![corners[step - 1], corners[step % 3]].bold().tag(("side", step))
}

/// The first step of every test here, and of the circle's.
pub fn explain_undo(context: SceneContext<'_>, local: glam::DVec2) -> Explanation {
    let (undo, [shape, point]) = (undo_of(&context), context.names());
    Explanation {
        caption: say!(context.words, "any-undo", shape = shape, point = point),
        formula: undo.formula(context, undo.inverse(), local),
    }
}

pub fn undo_row(context: SceneContext<'_>, local: glam::DVec2) -> Row {
    Row::new(
        rich!["p = ", undo_of(&context).local_name()],
        context.words.vector(local).role(context.roles()[1]).tag("local"),
    )
}

impl AnyShape {
    pub(super) fn explanation(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let (words, p, is_end) = (context.words, self.local, step + 1 == self.recording.needed());
        let as_point = |text: Rich| text.role(context.roles()[1]).tag("local");
        let (caption, formula) = match (self.recording.steps[step], &self.form) {
            (Step::Side(cross, side), Form::Triangle(corners)) => {
                let [from, to] = edge_of(*corners, step);
                let ([_, _, cross], (e, v)) =
                    (words.compare(0.0, cross, side), (to - from, p - from));
                let sign = match side {
                    Verdict::Separated => "  < 0",
                    Verdict::Touching => "",
                    _ => "  > 0",
                };
                let [ex, ey] = [e.x, e.y].map(|part| words.operand(part).tag(("side", step)));
                let [vx, vy] = [v.x, v.y].map(|part| as_point(words.operand(part)));
                // Written as a function, since × means times in the same formula.
                let to_point = as_point(rich!["p − ", corner_names(context)[step - 1]]);
                let symbols = rich!["cross", words.tuple([edge_name(context, step), to_point])];
                let sums = rich![" = ", ex, " × ", vy, " − ", ey, " × ", vx, " = ", cross.bold()];
                let id = if is_end && side.is_collision() {
                    format!("any-sides-end-{}", self.verdict.id())
                } else {
                    format!("any-side-{}", side.id())
                };
                (
                    say!(words, id, edge = edge_name(context, step)),
                    rich![symbols, sums, Rich::from(sign).role(side).bold()],
                )
            }
            (Step::Triangle(verdict), Form::Triangles(polygon)) => {
                let corners = words
                    .list(polygon.triangles()[step - 1].map(|corner| words.vector(corner)))
                    .tag(("triangle", step));
                let id = match (verdict, self.verdict) {
                    (Verdict::Separated, Verdict::Separated) if is_end => "any-triangles-none",
                    (Verdict::Separated, _) => "any-triangle-missed",
                    (Verdict::Touching, Verdict::Overlapping) => "any-triangle-seam",
                    (_, Verdict::Touching) => "any-triangle-outline",
                    _ => "any-triangle-hit",
                };
                let is_in = Rich::from(if verdict.is_collision() { "  ∈  " } else { "  ∉  " })
                    .role(verdict)
                    .bold();
                (
                    say!(words, id, triangle = step),
                    rich![as_point(rich!["p = ", words.vector(p)]), is_in, "△ ", corners],
                )
            }
            (Step::Distance(distance), _) => {
                let [x, y] = [p.x, p.y].map(|part| as_point(words.operand(part)));
                (
                    say!(words, "any-distance"),
                    rich![
                        "d = ‖p‖ = √(",
                        x,
                        "² + ",
                        y,
                        "²) = ",
                        words.number(distance).bold().tag("distance")
                    ],
                )
            }
            (Step::Compared { .. }, Form::Disk(radius)) => {
                let [distance, sign, radius] = words.compare(p.length(), *radius, self.verdict);
                let radius = rich![radius.bold(), " = r"].role(context.roles()[0]).tag("radius");
                (
                    say!(words, format!("any-disk-{}", self.verdict.id())),
                    rich![rich!["d = ", distance.bold()].tag("distance"), sign, radius],
                )
            }
            _ => return explain_undo(context, p),
        };
        Explanation { caption, formula }
    }

    pub(super) fn table(&self, context: SceneContext<'_>, current: usize) -> Working {
        let (words, steps) = (context.words, &self.recording.steps);
        let first =
            current.saturating_sub(MOST_ROWS / 2).min(steps.len().saturating_sub(MOST_ROWS)).max(1);
        let rows = steps.iter().enumerate().skip(first).take(MOST_ROWS).map(|(index, step)| {
            let (label, value) = match *step {
                Step::Side(_, side) => (
                    say!(words, "any-row-edge", edge = edge_name(context, index)),
                    side_name(words, side),
                ),
                Step::Triangle(verdict) => {
                    let value = say!(words, format!("any-row-in-{}", verdict.id())).role(verdict);
                    (
                        say!(words, "any-row-triangle", triangle = index).tag(("triangle", index)),
                        value,
                    )
                }
                Step::Distance(distance) => {
                    ("d = ‖p‖".into(), words.number(distance).tag("distance"))
                }
                _ => ("d ≤ r".into(), words.verdict(self.verdict).tag("gap")),
            };
            let is_needed = index < self.recording.needed() || index == current;
            Row::new(
                label,
                if is_needed {
                    value.bold()
                } else {
                    say!(words, "axis-not-needed").role(Role::Muted)
                },
            )
            .at_step(index)
        });
        Working::new(
            words.text("working"),
            [undo_row(context, self.local).at_step(undo_step(&self.recording))]
                .into_iter()
                .chain(rows)
                .collect(),
        )
    }
}
