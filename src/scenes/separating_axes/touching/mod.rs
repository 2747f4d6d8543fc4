//! Two shadows on x that meet on paper, and what floating point makes of them.

mod digits;
mod figure;
mod loupe;

use glam::{DAffine2, DVec2};

use crate::collide::Verdict;
use crate::explain::{
    Control, Explanation, Facts, Moment, Outline, Row, Run, SceneContext, SceneKind, Setting,
    Setup, Value, Working,
};
use crate::figure::{Badge, Sketch};
use crate::geometry::{Placed, TOLERANCE};
use crate::taught::Recording;
use crate::taught::touching::{HITS_WALL, Step, StepName};
use crate::words::{Rich, Role, Words};

pub static KIND: SceneKind = SceneKind {
    settings: &[Setting {
        id: MAGNIFY,
        default: 16.0,
        control: Control::Slider { min: 0.0, max: 17.0, step: 0.1 },
    }],
    ..SceneKind::new("touching", |_, a, b| a != b, run)
};

/// As a power of ten.
const MAGNIFY: &str = "magnify";
/// The three comparisons, as their facts and messages name them.
const COMPARISONS: [&str; 3] = ["strict", "or-equal", "tolerant"];

struct Touching {
    /// Of the shapes. The steps look only at their shadows on x.
    verdict: Verdict,
    /// The body on the left, and the one that is its wall.
    bodies: [usize; 2],
    x: f64,
    /// From the origin of the body on the left to its right end.
    width: f64,
    right: f64,
    wall: f64,
    gap: f64,
    hits: [bool; 3],
    recording: Recording<Step>,
}

fn run(setup: &Setup) -> Box<dyn Run> {
    let [a, b] = setup.placed().map(|placed| placed.shadow(DVec2::X));
    let bodies =
        if b.min - a.max >= a.min - b.max { [setup.a, setup.b] } else { [setup.b, setup.a] };
    let [left, other] = bodies.map(|body| setup.scene.placed(body));
    let unmoved = Placed { transform: DAffine2::from_mat2(left.transform.matrix2), ..left };
    let (x, width, wall) =
        (left.origin().x, unmoved.shadow(DVec2::X).max, other.shadow(DVec2::X).min);
    let (hits, recording) = HITS_WALL.record(None, |run, trace| run(x, width, wall, trace));
    let [_, Step::Right(right), Step::Gap(gap), ..] = recording.steps[..] else {
        unreachable!("the algorithm has no branches")
    };
    Box::new(Touching {
        verdict: setup.true_verdict(),
        bodies,
        x,
        width,
        right,
        wall,
        gap,
        hits: hits.into(),
        recording,
    })
}

fn hit_or_miss(words: &Words, is_hit: bool) -> Rich {
    let (id, role) =
        if is_hit { ("touching-hit", Role::Overlap) } else { ("touching-miss", Role::Gap) };
    say!(words, id).role(role).bold()
}

impl Touching {
    /// What exact arithmetic makes of the numbers as they were written, if they have few decimals.
    fn on_paper(&self) -> Option<Verdict> {
        let [x, width, wall] = [self.x, self.width, self.wall].map(digits::millionths);
        Some(Verdict::within(wall? - x? - width?, 0.0))
    }

    /// `name = value`, in the colour of the body that it belongs to.
    fn quantity(&self, name: &'static str, value: impl Into<Rich>) -> Rich {
        rich![name, " = ", self.styled(name, value)]
    }

    fn styled(&self, name: &'static str, text: impl Into<Rich>) -> Rich {
        text.into().role(Role::Shape(self.bodies[usize::from(name == "wall")])).tag(name)
    }

    /// The two sides of a comparison, with the digits that tell them apart.
    fn comparison(&self, words: &Words, which: usize) -> Rich {
        let is_hit = self.hits[which];
        let (symbols, [left, right]) = match which {
            0 | 1 => (
                ["wall", "right"],
                [("wall", self.wall), ("right", self.right)]
                    .map(|(name, value)| self.styled(name, digits::telling(words, value))),
            ),
            _ => (
                ["gap", "tolerance"],
                [(self.gap, "gap"), (TOLERANCE, "tolerance")]
                    .map(|(value, tag)| digits::scientific(words, value).tag(tag)),
            ),
        };
        let sign = if which == 0 { " < " } else { " ≤ " };
        let answer = words.text(if is_hit { "yes" } else { "no" });
        let asked = rich![symbols[0], sign, symbols[1], " ?      ", left, sign, right, " ?"];
        rich![asked, Rich::line_break(), answer, "   →   ", hit_or_miss(words, is_hit)]
    }
}

impl Run for Touching {
    fn verdict(&self) -> Option<Verdict> {
        Some(self.verdict)
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::of(&self.recording)
    }

    fn facts(&self, _: &Setup, facts: &mut Facts) {
        let [left, wall] = self.bodies.map(Role::Shape);
        facts.add("x", self.x).role(left);
        facts.add("width", self.width).role(left);
        facts.add("wall", self.wall).role(wall);
        facts.add("gap", self.gap);
        facts.add("gap-in-billionths", self.gap * 1e9);
        facts.add("verdict-without-tolerance", Verdict::within(self.gap, 0.0));
        facts
            .add("touching-on-paper", Value::yes_or_no(self.on_paper() == Some(Verdict::Touching)));
        for (name, is_hit) in COMPARISONS.into_iter().zip(self.hits) {
            facts.add(name, Value::yes_or_no(is_hit));
        }
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let words = context.words;
        let in_full = |lines: [(&'static str, f64); 2]| {
            let [first, second] =
                lines.map(|(name, value)| self.quantity(name, digits::exact(words, value)));
            rich![first, Rich::line_break(), second]
        };
        let compared = |which: usize| (COMPARISONS[which], self.comparison(words, which));
        let (id, formula) = match self.recording.steps[step] {
            Step::Stored => ("stored", in_full([("x", self.x), ("width", self.width)])),
            Step::Right(right) => ("right", in_full([("right", right), ("wall", self.wall)])),
            Step::Gap(gap) => {
                let is_rounding = self.on_paper() == Some(Verdict::Touching) && gap != 0.0;
                let value = digits::scientific(words, gap).bold().tag("gap");
                let formula = rich![
                    "gap = wall − right = ",
                    digits::exact(words, gap),
                    Rich::line_break(),
                    "≈ ",
                    value
                ];
                (if is_rounding { "gap-by-rounding" } else { "gap" }, formula)
            }
            Step::Strict => compared(0),
            Step::OrEqual => compared(1),
            Step::Tolerant => compared(2),
        };
        let [left, wall] = self.bodies.map(|body| context.name(body));
        Explanation { caption: say!(words, format!("touching-{id}"), a = left, b = wall), formula }
    }

    fn working(&self, context: SceneContext<'_>, _: usize) -> Working {
        let words = context.words;
        let numbers = [
            ("x", self.x, StepName::Stored),
            ("width", self.width, StepName::Stored),
            ("right", self.right, StepName::Right),
            ("wall", self.wall, StepName::Right),
        ];
        let numbers = numbers.map(|(name, value, step)| {
            Row::new(name, self.styled(name, digits::telling(words, value)))
                .at_step(self.recording.find(step))
        });
        let gap = Row::new("gap", digits::scientific(words, self.gap).bold().tag("gap"))
            .at_step(self.recording.find(StepName::Gap));
        let questions = [
            ("wall < right", StepName::Strict),
            ("wall ≤ right", StepName::OrEqual),
            ("gap ≤ tolerance", StepName::Tolerant),
        ];
        let answers = questions.into_iter().zip(self.hits).map(|((question, step), is_hit)| {
            Row::new(question, hit_or_miss(words, is_hit)).at_step(self.recording.find(step))
        });
        Working::new(
            words.text("working"),
            numbers.into_iter().chain([gap]).chain(answers).collect(),
        )
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        let axis = self.draw_shadows(context, sketch);
        self.draw_loupe(context, axis, moment, sketch);
    }

    fn draw_given(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        self.draw_shadows(context, sketch);
    }

    fn badges(&self, context: SceneContext<'_>) -> Vec<Badge> {
        let is_misleading = Verdict::from_gap(self.gap) != self.verdict;
        let note = is_misleading.then(|| Badge {
            role: Role::Muted,
            ..context.warning(say!(context.words, "touching-only-x"))
        });
        [context.badge(self.verdict)].into_iter().chain(note).collect()
    }
}
