//! What a scene is given, and what it must say. These types name each other.

use std::ops::Deref;

use super::{Explanation, Facts, Moment, Outline, Setting, Working};
use crate::collide::Verdict;
use crate::figure::{Badge, Sketch};
use crate::lesson::Scene;
use crate::words::{Rich, Words};

/// A kind of scene, which a lesson file calls a `test`. Its name on screen is the message `test-ID`.
pub struct SceneKind {
    pub id: &'static str,
    /// Ways of showing it, the usual one first. With several, each is named by `view-ID`.
    pub views: &'static [&'static str],
    pub settings: &'static [Setting],
    /// Whether a setting makes any difference to this view of these shapes.
    pub heeds: fn(&Setup, &Setting) -> bool,
    pub mistakes: &'static [Mistake],
    /// Whether it can test these two bodies, in this order.
    pub fits: fn(&Scene, usize, usize) -> bool,
    /// Whether a scene that names no test may get this one.
    pub automatic: bool,
    /// Whether the vertices of polygons can be dragged.
    pub vertices: bool,
    /// Whether circles can be stretched.
    pub ellipses: bool,
    /// Whether the children of the pair are tested too.
    pub whole_bodies: bool,
    /// Whether a page opens with the first of the pair selected, and not the second.
    pub moves_first: bool,
    /// Runs the algorithm. Shading calls this thousands of times, so it does nothing else.
    pub run: fn(&Setup) -> Box<dyn Run>,
}

impl SceneKind {
    /// A kind with nothing special, to be completed with `..`.
    pub const fn new(
        id: &'static str,
        fits: fn(&Scene, usize, usize) -> bool,
        run: fn(&Setup) -> Box<dyn Run>,
    ) -> Self {
        let views = &["usual"];
        Self {
            id,
            views,
            settings: &[],
            heeds: |_, _| true,
            mistakes: &[],
            fits,
            automatic: false,
            vertices: false,
            ellipses: false,
            whole_bodies: false,
            moves_first: false,
            run,
        }
    }

    /// The scene's pair in the order that this test takes it, if it takes it at all.
    pub fn order(&self, scene: &Scene) -> Option<[usize; 2]> {
        let [a, b] = scene.pair;
        let exists = a.max(b) < scene.bodies.len();
        [[a, b], [b, a]].into_iter().find(|&[a, b]| exists && (self.fits)(scene, a, b))
    }

    pub fn setting(&self, id: &str) -> Option<&'static Setting> {
        self.settings.iter().find(|setting| setting.id == id)
    }

    pub fn mistake(&self, id: &str) -> Option<&'static Mistake> {
        self.mistakes.iter().find(|mistake| mistake.id == id)
    }
}

/// A faulty copy of the algorithm, named by `mistake-ID` and explained by `mistake-ID-why`.
pub struct Mistake {
    pub id: &'static str,
    /// The fact that it gets wrong.
    pub fact: &'static str,
    /// For shading where it is wrong: which of the pair, 0 or 1, is tried everywhere.
    pub probe: Option<usize>,
}

impl Mistake {
    /// One that gives wrong verdicts, shaded by the position of one of the pair.
    pub const fn in_verdict(id: &'static str, probe: usize) -> Self {
        Self { id, fact: "verdict", probe: Some(probe) }
    }
}

/// What an algorithm is run on.
#[derive(Clone)]
pub struct Setup {
    pub scene: Scene,
    pub kind: &'static SceneKind,
    /// The scene's pair, in the order that the test takes it.
    pub a: usize,
    pub b: usize,
    pub view: &'static str,
    /// The faulty copy to run in place of the real algorithm.
    pub mistake: Option<&'static Mistake>,
}

/// A setup, and the language to show it in.
#[derive(Clone, Copy)]
pub struct SceneContext<'a> {
    pub setup: &'a Setup,
    pub words: &'a Words,
    /// Which pane is being drawn, where there are several.
    pub pane: usize,
}

impl Deref for SceneContext<'_> {
    type Target = Setup;

    fn deref(&self) -> &Setup {
        self.setup
    }
}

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
