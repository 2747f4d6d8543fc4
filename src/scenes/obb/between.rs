//! Whether a coordinate lies between a box's min and max: the last two steps of both views.

use glam::DVec2;

use crate::collide::Verdict;
use crate::collide::obb::Step;
use crate::figure::{LabelStyle, Layer, Sketch};
use crate::geometry::Aabb;
use crate::scenes::chain::Shadows;
use crate::scenes::{Explanation, Facts, Moment, Row, Stage, Value};
use crate::words::{Rich, Role, Words};

/// In screen points, beyond the margin that every figure has.
const LABEL_ROOM: f64 = 46.0;

#[derive(Clone, Copy)]
pub struct Between {
    /// 0 for x, 1 for y.
    axis: usize,
    bounds: Aabb,
    point: DVec2,
    gap: f64,
}

impl Between {
    /// From the two steps that report the gaps.
    pub fn both(steps: &[Step], bounds: Aabb, point: DVec2) -> [Self; 2] {
        let [Step::Gap(x), Step::Gap(y)] = *steps else {
            unreachable!("both tests end with two gaps")
        };
        [0, 1].map(|axis| Self { axis, bounds, point, gap: [x, y][axis] })
    }

    fn name(self) -> &'static str {
        ["x", "y"][self.axis]
    }

    fn verdict(self) -> Verdict {
        Verdict::from_gap(self.gap)
    }

    fn outcome(self, words: &Words) -> Rich {
        say!(words, format!("obb-between-{}", self.verdict().id()))
            .role(self.verdict())
            .bold()
            .tag(("between", self.axis))
    }

    pub fn row(self, words: &Words) -> Row {
        Row::new(format!("min.{0} ≤ {0} ≤ max.{0}", self.name()), self.outcome(words))
    }

    pub fn facts(both: [Self; 2], facts: &mut Facts) {
        facts.add("outside-by", Value::Gap(both[0].gap.max(both[1].gap)));
    }

    pub fn explain(
        both: [Self; 2],
        stage: Stage<'_>,
        axis: usize,
        verdict: Verdict,
    ) -> Explanation {
        let (words, this, [of_box, of_point]) = (stage.words, both[axis], stage.roles());
        let (name, [min, value, max]) =
            (this.name(), [this.bounds.min, this.point, this.bounds.max].map(|part| part[axis]));
        // Only the nearer end can fail.
        let mut ends = [Verdict::Overlapping; 2];
        ends[usize::from(value - max >= min - value)] = this.verdict();
        let [min, low_sign, above] = words.compare(min, value, ends[0]);
        let [below, high_sign, max] = words.compare(value, max, ends[1]);
        let end = |text: Rich, tag: &str| text.role(of_box).bold().tag(tag);
        let own = |text: Rich| text.role(of_point).bold().tag("local");
        let low = rich![
            end(rich!["min.", name, " = ", min], "min"),
            low_sign,
            own(rich![above, " = ", name])
        ];
        let high = rich![
            own(rich![name, " = ", below]),
            high_sign,
            end(rich![max, " = max.", name], "max")
        ];
        let id = if axis == 0 {
            format!("obb-x-{}", this.verdict().id())
        } else {
            format!("obb-end-{}", verdict.id())
        };
        Explanation {
            caption: say!(words, id),
            formula: rich![low, "        ", high, "   →   ", this.outcome(words)],
        }
    }

    /// Each comparison lights its two edges, and their shadows.
    pub fn draw(
        both: [Self; 2],
        stage: Stage<'_>,
        shadows: Shadows,
        moment: Moment,
        first_step: usize,
        sketch: &mut Sketch,
    ) {
        for (this, axis) in both.into_iter().zip(shadows.0) {
            let (words, Aabb { min, max }, step) =
                (stage.words, this.bounds, first_step + this.axis);
            let tag = ("between", this.axis);
            sketch.faded(moment.reached(step), |sketch| {
                sketch.keep_in_view(axis.lowered(LABEL_ROOM).at(min[this.axis]));
                let sign = if this.verdict().is_collision() { "✓ " } else { "✗ " };
                let text = rich![sign, words.number(this.point[this.axis])];
                let pill =
                    axis.note(sketch, this.point[this.axis], text).role(this.verdict()).size(13.0);
                pill.style(LabelStyle::Pill).tag(tag);
                for (end, name) in [(min, "min"), (max, "max")] {
                    axis.note(sketch, end[this.axis], words.number(end[this.axis]))
                        .role(stage.roles()[0])
                        .size(13.0)
                        .tag(name);
                }
            });
            let along = DVec2::AXES[1 - this.axis] * (max - min);
            for edge in [[min, min + along], [max - along, max]] {
                let lit = moment.reached(step) - moment.reached(step + 1);
                sketch.line(edge).role(Role::Ink).size(4.0).fade(lit).layer(Layer::Guide).tag(tag);
            }
        }
    }
}
