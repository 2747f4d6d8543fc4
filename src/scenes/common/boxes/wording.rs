//! The captions, the table, the badges and the facts of four comparisons.

use super::{AXES, Comparison, Comparisons, Edge, Notation};
use crate::collide::Verdict;
use crate::explain::{Explanation, Facts, Row, SceneContext, Setup, Value, Working};
use crate::figure::Badge;
use crate::geometry::Placed;
use crate::words::{Rich, Role, Words};

impl Edge {
    fn styled(self, setup: &Setup, text: impl Into<Rich>) -> Rich {
        text.into().role(setup.roles()[self.owner]).tag(self.tag())
    }

    fn symbol(self, setup: &Setup, notation: Notation) -> Rich {
        let name = &setup.scene.bodies[[setup.a, setup.b][self.owner]].name;
        let (axis, end) = (AXES[self.axis], if self.is_max { "max" } else { "min" });
        let text = match notation {
            Notation::Point if self.owner == 0 => format!("{end}.{axis}"),
            Notation::MinMax => format!("{name}.{end}.{axis}"),
            Notation::Screen if self.is_max => {
                format!("{name}.{axis} + {name}.{}", ["width", "height"][self.axis])
            }
            Notation::Point | Notation::Screen => format!("{name}.{axis}"),
        };
        self.styled(setup, text)
    }

    /// Which side of its box it is, as the screen shows it.
    fn side(self, setup: &Setup) -> &'static str {
        let vertical = if setup.scene.y_down { ["top", "bottom"] } else { ["bottom", "top"] };
        [["left", "right"], vertical][self.axis][usize::from(self.is_max)]
    }
}

impl Comparison {
    fn rule(self, setup: &Setup, notation: Notation) -> Rich {
        Rich::join(self.edges.map(|edge| edge.symbol(setup, notation)), " ≤ ")
    }

    pub(super) fn result(self, words: &Words) -> Rich {
        let text = say!(
            words,
            format!("boxes-result-{}", self.verdict().id()),
            size = words.gap_size(self.gap)
        );
        text.role(self.verdict()).bold().tag(("comparison", self.step))
    }
}

impl Comparisons {
    pub fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let explain = |comparison| Explanation {
            caption: self.caption(context, comparison),
            formula: self.formula(context, comparison),
        };
        self.all().nth(step).map(explain).unwrap_or_default()
    }

    fn caption(&self, context: SceneContext<'_>, comparison: Comparison) -> Rich {
        let (words, names, [min, max]) = (context.words, context.names(), comparison.edges);
        let task = if self.notation == Notation::Point {
            let edge = if min.owner == 0 { min } else { max };
            say!(words, format!("point-box-{}", edge.side(&context)), point = &names[1])
        } else {
            say!(
                words,
                format!("boxes-{}", min.side(&context)),
                one = &names[min.owner],
                other = &names[max.owner]
            )
        };
        let outcome = match (comparison.holds(), comparison.step < self.recording.needed()) {
            (true, true) if comparison.step + 1 == self.recording.steps.len() => "boxes-all-hold",
            (true, _) if comparison.verdict() == Verdict::Touching => "boxes-level",
            (true, _) => "boxes-holds",
            (false, true) => "boxes-fails",
            (false, false) => "boxes-fails-too",
        };
        say!(words, outcome, task = task)
    }

    fn formula(&self, context: SceneContext<'_>, comparison: Comparison) -> Rich {
        let (words, [min, max]) = (context.words, comparison.edges);
        let [low, sign, high] = words.compare(min.position, max.position, comparison.verdict());
        let numbers =
            rich![min.styled(&context, low.bold()), sign, max.styled(&context, high.bold())];
        let rule = comparison.rule(&context, self.notation);
        if self.notation != Notation::Screen {
            return rich![rule, " ?      ", numbers, "   →   ", comparison.result(words)];
        }
        let owner = self.boxes[max.owner];
        let sum = rich![
            " = ",
            words.number(owner.min[max.axis]),
            " + ",
            words.number(owner.size()[max.axis])
        ];
        let both = say!(
            words,
            "boxes-same-as",
            screen = rule,
            corners = comparison.rule(&context, Notation::MinMax)
        );
        rich![
            both,
            Rich::line_break(),
            numbers,
            max.styled(&context, sum),
            "   →   ",
            comparison.result(words)
        ]
    }

    pub fn working(&self, context: SceneContext<'_>, step: usize) -> Working {
        let words = context.words;
        let rows = self.all().map(|comparison| {
            let value = if comparison.step < self.recording.needed() || comparison.step == step {
                comparison.result(words)
            } else {
                say!(words, "boxes-not-needed").role(Role::Muted)
            };
            let number = Rich::from((comparison.step + 1).to_string()).bold();
            Row::new(rich![number, "   ", comparison.rule(&context, self.notation)], value)
                .at_step(comparison.step)
        });
        Working::new(words.text("boxes-comparisons"), rows.collect())
    }

    /// Where a box only stands in for its shape, each gets a verdict of its own.
    pub fn badges(&self, context: SceneContext<'_>, shapes: [Placed<'_>; 2]) -> Vec<Badge> {
        if shapes.into_iter().all(Placed::fills_its_bounds) {
            return vec![context.badge(self.verdict)];
        }
        let truth = shapes[0].verdict(shapes[1]);
        let ids = match self.notation {
            Notation::Point => ["point-box-badge-box", "point-box-badge-shape"],
            _ => ["boxes-badge-boxes", "boxes-badge-shapes"],
        };
        let mut badges =
            vec![context.badge_of(ids[0], self.verdict), context.badge_of(ids[1], truth)];
        if self.verdict.is_collision() && !truth.is_collision() {
            badges.push(context.warning(say!(context.words, "boxes-false-hit")));
        }
        badges
    }

    pub fn facts(&self, setup: &Setup, facts: &mut Facts) {
        let failures: Vec<usize> =
            self.all().filter(|one| !one.holds()).map(|one| one.step + 1).collect();
        facts.add("failures", failures.len());
        facts.add("comparisons", self.recording.needed());
        facts
            .add("closest-call", self.all().map(|one| one.gap.abs()).fold(f64::INFINITY, f64::min));
        let option = |one: Comparison| {
            (
                (one.step + 1).to_string(),
                message!(
                    "boxes-option",
                    number = one.step + 1,
                    rule = one.rule(setup, self.notation)
                ),
            )
        };
        let options = self
            .all()
            .map(option)
            .chain([("none".to_owned(), message!("boxes-option-none"))])
            .collect();
        let chosen = failures.first().map_or("none".to_owned(), usize::to_string);
        facts.add("first-failure", Value::Choice { chosen, options });
    }
}
