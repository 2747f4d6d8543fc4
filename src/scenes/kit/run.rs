//! What a scene must say about one run of its algorithm.

use std::ops::Range;
use std::panic::Location;

use super::{Facts, Setup, Stage};
use crate::collide::Verdict;
use crate::collide::listing::{self, Line, Listing};
use crate::collide::trace::{Recording, Stop};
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

    fn explain(&self, stage: Stage<'_>, step: usize) -> Explanation;

    fn working(&self, stage: Stage<'_>, step: usize) -> Working;

    fn draw(&self, stage: Stage<'_>, moment: Moment, sketch: &mut Sketch);

    /// The figure while a question is open: what is given, and nothing that tells the answer.
    fn draw_given(&self, stage: Stage<'_>, _step: usize, sketch: &mut Sketch) {
        stage.draw_bodies(sketch);
    }

    /// Called on a faulty run, to add its wrong result to the figure of the right one.
    fn draw_as_mistake(&self, _stage: Stage<'_>, _sketch: &mut Sketch) {}

    fn badges(&self, stage: Stage<'_>) -> Vec<Badge> {
        self.verdict().map(|verdict| stage.badge(verdict)).into_iter().collect()
    }

    /// How many views of the scene stand side by side.
    fn panes(&self, _setup: &Setup) -> usize {
        1
    }

    /// Draws the plot that [`Working::plot_height`] asked for. Its coordinates are screen points,
    /// from (0, 0) at the bottom left to `sketch.view.max`.
    fn plot(&self, _stage: Stage<'_>, _step: usize, _sketch: &mut Sketch) {}

    /// The time at which a running clock should stop early, as when a shell hits.
    fn clock_stop(&self) -> Option<f64> {
        None
    }

    /// What the figure calls a body.
    fn name(&self, stage: Stage<'_>, body: usize) -> Rich {
        stage.name(body)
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

/// The steps of a run, as the step bar and the listing need them.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub listing: Option<Listing>,
    places: Vec<&'static Location<'static>>,
    /// The first step of each group, such as the four steps of an axis.
    group_starts: Vec<usize>,
    stop: Option<Stop>,
}

impl Outline {
    /// Each step is a group of its own.
    pub fn of<Step>(listing: Listing, recording: &Recording<Step>) -> Self {
        Self::grouped(listing, recording, |_| true)
    }

    pub fn grouped<Step>(
        listing: Listing,
        recording: &Recording<Step>,
        starts_group: impl Fn(&Step) -> bool,
    ) -> Self {
        let starts = (0..recording.steps.len())
            .filter(|&step| step == 0 || starts_group(&recording.steps[step]));
        Self {
            listing: Some(listing),
            places: recording.places.clone(),
            group_starts: starts.collect(),
            stop: recording.stop,
        }
    }

    /// Including those after an early return.
    pub fn count(&self) -> usize {
        self.places.len()
    }

    /// Up to the early return, if there is one.
    pub fn needed(&self) -> usize {
        self.stop.map_or(self.count(), |stop| stop.after)
    }

    pub fn group_of(&self, step: usize) -> usize {
        self.group_starts.partition_point(|&start| start <= step).saturating_sub(1)
    }

    /// The steps of a group, or of the last group if there are fewer.
    pub fn group(&self, group: usize) -> Range<usize> {
        let group = group.min(self.group_starts.len().saturating_sub(1));
        let start_of = |group: usize| self.group_starts.get(group).copied().unwrap_or(self.count());
        start_of(group)..start_of(group + 1)
    }

    /// Which of the listing's lines a step lights: its statement, and the return that it causes.
    pub fn lit(&self, lines: &[Line], step: usize) -> Option<Range<usize>> {
        let file = self.listing?.file;
        let place = self.places.get(step).filter(|place| place.file().ends_with(file))?;
        let statement = listing::statement_before(lines, place.line())?;
        let stop = self.stop.filter(|stop| stop.after == step + 1);
        let test =
            stop.and_then(|stop| lines.iter().position(|line| line.number == stop.place.line()));
        Some(match test {
            Some(test) if test == statement.end => statement.start..test + 2,
            _ => statement,
        })
    }
}
