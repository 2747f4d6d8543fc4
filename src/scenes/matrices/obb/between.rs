//! Whether a coordinate lies between a box's min and max: the last two steps of both views.

use glam::DVec2;

use crate::collide::Verdict;
use crate::explain::{Explanation, Facts, Moment, Row, SceneContext, Value};
use crate::figure::{LabelStyle, Layer, Sketch};
use crate::geometry::Aabb;
use crate::scenes::common::chain::Shadows;
use crate::taught::obb;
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
    /// `scale` takes the box's lengths to the world.
    pub fn both(bounds: Aabb, point: DVec2, scale: DVec2) -> [Self; 2] {
        let gaps = obb::gaps(bounds, point, scale);
        [0, 1].map(|axis| Self { axis, bounds, point, gap: gaps[axis] })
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

    fn rule(self) -> String {
        format!("min.{0} ≤ {0} ≤ max.{0}", self.name())
    }

    /// The value between both ends, or else against the nearer end, which alone can fail.
    fn numbers(self, context: SceneContext<'_>) -> Rich {
        let (words, [of_box, of_point]) = (context.words, context.roles());
        let [min, value, max] =
            [self.bounds.min, self.point, self.bounds.max].map(|part| part[self.axis]);
        let [min_text, low_sign, above] = words.compare(min, value, self.verdict());
        let [below, high_sign, max_text] = words.compare(value, max, self.verdict());
        let fits_one_chain = self.verdict() == Verdict::Overlapping && above == below;
        let low = rich![min_text.role(of_box).bold().tag("min"), low_sign];
        let high = rich![high_sign, max_text.role(of_box).bold().tag("max")];
        let [above, below] = [above, below].map(|text| text.role(of_point).bold().tag("local"));
        if fits_one_chain {
            rich![low, above, high]
        } else if value - min < max - value {
            rich![low, above]
        } else {
            rich![below, high]
        }
    }

    pub fn row(self, words: &Words) -> Row {
        Row::new(self.rule(), self.outcome(words))
    }

    pub fn facts(both: [Self; 2], facts: &mut Facts) {
        facts.add("outside-by", Value::Gap(both[0].gap.max(both[1].gap)));
    }

    pub fn explain(
        both: [Self; 2],
        context: SceneContext<'_>,
        axis: usize,
        verdict: Verdict,
    ) -> Explanation {
        let (words, this) = (context.words, both[axis]);
        let id = if axis == 0 {
            format!("obb-x-{}", this.verdict().id())
        } else {
            format!("obb-end-{}", verdict.id())
        };
        // The verdict rests on both axes, and it may be the first that fails.
        let lines = both[..=axis].iter().map(|each| {
            rich![each.rule(), " ?      ", each.numbers(context), "   →   ", each.outcome(words)]
        });
        Explanation { caption: say!(words, id), formula: Rich::join(lines, Rich::line_break()) }
    }

    /// Each comparison lights its two edges, and their shadows.
    pub fn draw(
        both: [Self; 2],
        context: SceneContext<'_>,
        shadows: Shadows,
        moment: Moment,
        first_step: usize,
        sketch: &mut Sketch,
    ) {
        for (this, axis) in both.into_iter().zip(shadows.0) {
            let (words, Aabb { min, max }, step) =
                (context.words, this.bounds, first_step + this.axis);
            let tag = ("between", this.axis);
            sketch.faded(moment.reached(step), |sketch| {
                sketch.keep_in_view(axis.lowered(LABEL_ROOM).at(min[this.axis]));
                // Beside an upright strip there is room for two lines, but not for a long one.
                let space = if this.axis == 0 { "  ".into() } else { Rich::line_break() };
                let text = rich![words.number(this.point[this.axis]), space, this.outcome(words)];
                let pill =
                    axis.note(sketch, this.point[this.axis], text).role(this.verdict()).size(13.0);
                pill.style(LabelStyle::Pill).tag(tag);
                for (end, name) in [(min, "min"), (max, "max")] {
                    axis.note(sketch, end[this.axis], words.number(end[this.axis]))
                        .role(context.roles()[0])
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
