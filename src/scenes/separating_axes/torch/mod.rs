//! Two shapes in the light of a torch that the student carries round them.

mod figure;
mod gaps;
mod lamp;
mod plot;

use glam::DVec2;

use self::gaps::{ANGLE, lets_light_through, marks};
use crate::collide::Verdict;
use crate::explain::{
    Control, Explanation, Facts, Moment, Outline, Row, Run, SceneContext, SceneKind, Setting,
    Setup, Value, ValueMark, Working,
};
use crate::figure::{Badge, Sketch};
use crate::geometry::Interval;
use crate::scenes::common::axes::{self, shadow_ends};
use crate::taught::Recording;
use crate::taught::sat::{Step, StepName};
use crate::taught::torch::GAP_AT;
use crate::words::{Rich, Role};

pub static KIND: SceneKind = SceneKind {
    views: &["torch-only", "gap-plot", "marked-normals"],
    settings: &[Setting { id: ANGLE, default: 20.0, control: Control::Angle }],
    vertices: true,
    ellipses: true,
    ..SceneKind::new("torch", |_, a, b| a != b, run)
};

const PLOT_HEIGHT: f32 = 205.0;

struct Torch {
    /// Of the shapes, which one light does not always reveal.
    verdict: Verdict,
    axis: DVec2,
    shadows: [Interval; 2],
    gap: f64,
    recording: Recording<Step>,
}

fn run(setup: &Setup) -> Box<dyn Run> {
    let [a, b] = setup.placed();
    let (gap, recording) = GAP_AT.record(None, |run, trace| run(setup.setting(ANGLE), a, b, trace));
    let [Step::Axis(axis), Step::ShadowOfA(on_a), Step::ShadowOfB(on_b), _] = recording.steps[..]
    else {
        unreachable!("the algorithm has no branches")
    };
    Box::new(Torch { verdict: setup.true_verdict(), axis, shadows: [on_a, on_b], gap, recording })
}

fn axis_name() -> Rich {
    Rich::from("n").tag("n")
}

impl Torch {
    /// The step at which the shadow of the first or the second of the pair falls.
    fn shadow_step(&self, which: usize) -> usize {
        self.recording.find([StepName::ShadowOfA, StepName::ShadowOfB][which])
    }
}

impl Run for Torch {
    fn verdict(&self) -> Option<Verdict> {
        Some(self.verdict)
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::of(&self.recording)
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        let ([a, b], shapes) = (self.shadows, setup.placed());
        let low = usize::from(a.middle() > b.middle());
        let across_gap =
            ValueMark::Length { from: shapes[low].support(self.axis), direction: self.axis };
        let distance = shapes[0].distance(shapes[1]);
        facts.add("n", self.axis);
        facts.add("gap", Value::Gap(self.gap)).role(Verdict::from_gap(self.gap)).seen(across_gap);
        facts.add("light-passes", Value::yes_or_no(lets_light_through(self.gap)));
        facts.add("closest-call", self.gap.abs());
        facts.add("distance", distance);
        facts.add("shortfall", distance - self.gap);
        facts.add("both-shadows", a.union(b).length());
        facts.add("start-to-start", (a.min - b.min).abs());
        for (name, which, end) in
            [("a-min", 0, a.min), ("a-max", 0, a.max), ("b-min", 1, b.min), ("b-max", 1, b.max)]
        {
            facts
                .add(name, end)
                .role(setup.roles()[which])
                .seen(ValueMark::Level { axis: self.axis });
        }
        if let Some(marks) = marks(setup) {
            facts.add(
                "marks-with-gap",
                marks.iter().filter(|mark| lets_light_through(mark.gap)).count(),
            );
        }
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let words = context.words;
        let shadow = |which: usize| {
            axes::explain_shadow(context, which, self.axis, axis_name(), self.shadows[which])
        };
        match self.recording.steps[step] {
            Step::Axis(_) => {
                let angle = words.degrees(context.setting(ANGLE));
                let unit = words.tuple(["cos ", "sin "].map(|function| rich![function, &angle]));
                let formula =
                    rich![axis_name(), " = ", unit, " = ", words.vector(self.axis).bold().tag("n")];
                Explanation { caption: say!(words, "torch-axis"), formula }
            }
            Step::ShadowOfA(_) => shadow(0),
            Step::ShadowOfB(_) => shadow(1),
            Step::Compared => Explanation {
                caption: say!(words, format!("torch-{}", Verdict::from_gap(self.gap).id())),
                formula: axes::comparison(context, self.shadows, self.gap, "gap"),
            },
        }
    }

    fn working(&self, context: SceneContext<'_>, _: usize) -> Working {
        let words = context.words;
        let shadow = |which: usize| {
            let label = say!(words, "torch-row-shadow", shape = &context.names()[which]);
            Row::new(label, shadow_ends(context, which, self.shadows[which]))
                .at_step(self.shadow_step(which))
        };
        let compared =
            Row::new(words.text("torch-row-compare"), words.gap(self.gap).bold().tag("gap"))
                .at_step(self.recording.find(StepName::Compared));
        let shadows = Some([0, 1].map(|which| (self.shadows[which], context.roles()[which])));
        let compared = Row { shadows, ..compared };
        if context.view != "torch-only" {
            return Working {
                title: words.text("torch-plot"),
                rows: vec![compared],
                plot_height: PLOT_HEIGHT,
            };
        }
        let axis = Row::new(say!(words, "projection-row-axis"), words.vector(self.axis).tag("n"));
        Working::new(
            words.text("working"),
            vec![axis.at_step(self.recording.find(StepName::Axis)), shadow(0), shadow(1), compared],
        )
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        self.draw_lit(context, moment, sketch);
    }

    fn draw_given(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        self.draw_lit(context, Moment::at(self.recording.find(StepName::Axis)), sketch);
    }

    fn plot(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        plot::draw(context, self.gap, sketch);
    }

    fn badges(&self, context: SceneContext<'_>) -> Vec<Badge> {
        let is_unproved = self.verdict == Verdict::Separated && !lets_light_through(self.gap);
        let note = is_unproved.then(|| Badge {
            role: Role::Muted,
            ..context.warning(say!(context.words, "torch-unproved"))
        });
        [context.badge(self.verdict)].into_iter().chain(note).collect()
    }
}
