//! What a scene must say about one run of its algorithm.

use std::ops::Range;

use super::{Facts, Outline, SceneContext, Setup};
use crate::collide::Verdict;
use crate::figure::{Badge, Sketch};
use crate::geometry::Interval;
use crate::words::{Rich, Role};

/// Steps are counted from 0, and are those of the [`Outline`].
pub trait Run {
    /// What the algorithm answered, if it asks whether things collide.
    fn verdict(&self) -> Option<Verdict>;

    fn outline(&self, setup: &Setup) -> Outline;

    /// The values that prose can quote and exercises can ask for.
    fn facts(&self, setup: &Setup, facts: &mut Facts);

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation;

    fn working(&self, context: SceneContext<'_>, step: usize) -> Working;

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch);

    /// The figure while a question is open: what is given, and nothing that tells the answer.
    fn draw_given(&self, context: SceneContext<'_>, _step: usize, sketch: &mut Sketch) {
        context.draw_bodies(sketch);
    }

    /// Called on a faulty run, to add its wrong result to the figure of the right one.
    fn draw_as_mistake(&self, _context: SceneContext<'_>, _sketch: &mut Sketch) {}

    fn badges(&self, context: SceneContext<'_>) -> Vec<Badge> {
        self.verdict().map(|verdict| context.badge(verdict)).into_iter().collect()
    }

    /// How many views of the scene stand side by side.
    fn panes(&self, _setup: &Setup) -> usize {
        1
    }

    /// Draws the plot that [`Working::plot_height`] asked for. Its coordinates are screen points,
    /// from (0, 0) at the bottom left to `sketch.view.max`.
    fn plot(&self, _context: SceneContext<'_>, _step: usize, _sketch: &mut Sketch) {}

    /// The time at which a running clock should stop early, as when a shell hits.
    fn clock_stop(&self) -> Option<f64> {
        None
    }

    /// What the figure calls a body.
    fn name(&self, context: SceneContext<'_>, body: usize) -> Rich {
        context.name(body)
    }
}

/// A step, and how far its animation has come. At `t` = 0 it looks like the step before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub step: usize,
    pub t: f64,
}

impl Moment {
    pub fn at(step: usize) -> Self {
        Self { step, t: 1.0 }
    }

    /// How far a step has happened: 0 before it, `t` during it and 1 after it.
    pub fn reached(self, step: usize) -> f64 {
        (self.step as f64 - step as f64 + self.t).clamp(0.0, 1.0)
    }

    /// The opacity of what a step adds: it fades in, and dims once the next step comes.
    pub fn emphasis(self, step: usize) -> f64 {
        self.reached(step) - 0.3 * self.reached(step + 1)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    pub caption: Rich,
    /// In symbols, and then with the live numbers put in.
    pub formula: Rich,
}

/// The table beside the figure.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Working {
    pub title: String,
    pub rows: Vec<Row>,
    /// In points; zero for no plot.
    pub plot_height: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub label: Rich,
    pub value: Rich,
    /// Two shadows, drawn small.
    pub shadows: Option<[(Interval, Role); 2]>,
    /// The steps that work it out. A click goes to the last of them.
    pub steps: Range<usize>,
}

impl Working {
    /// The space after a row's number, which lines its words up with those of the last row.
    pub fn gutter(number: usize, last: usize) -> Rich {
        let missing_digits = last.max(number).ilog10() - number.ilog10();
        rich![Rich::from("\u{2007}".repeat(missing_digits as usize)).bold(), "   "]
    }

    pub fn new(title: String, rows: Vec<Row>) -> Self {
        Self { title, rows, plot_height: 0.0 }
    }

    /// As many items round the current one as a table should hold, each with its index.
    pub fn near<Item>(items: &[Item], current: usize) -> impl Iterator<Item = (usize, &Item)> {
        const ON_EACH_SIDE: usize = 20;
        items.iter().enumerate().skip(current.saturating_sub(ON_EACH_SIDE)).take(2 * ON_EACH_SIDE)
    }
}

impl Row {
    /// A row that belongs to no step.
    pub fn new(label: impl Into<Rich>, value: impl Into<Rich>) -> Self {
        Self { label: label.into(), value: value.into(), ..Self::default() }
    }

    pub fn at_step(self, step: usize) -> Self {
        Self { steps: step..step + 1, ..self }
    }
}
