use super::{Run, Setup};
use crate::lesson::Scene;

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

/// A number of the test's own. Its label is the message `setting-ID`.
pub struct Setting {
    pub id: &'static str,
    pub default: f64,
    pub control: Control,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Control {
    Slider {
        min: f64,
        max: f64,
        step: f64,
    },
    /// In degrees.
    Angle,
    /// The value is an index into these, which are labelled by `setting-ID-OPTION`.
    Choice(&'static [&'static str]),
    /// Seconds, which a button labelled `setting-ID-start` sets running from zero.
    Clock {
        seconds: f64,
    },
}

impl Setting {
    /// The nearest value that the control can hold.
    pub fn confine(&self, value: f64) -> f64 {
        match self.control {
            Control::Slider { min, max, .. } => value.clamp(min, max),
            Control::Angle => value,
            Control::Choice(options) => value.round().clamp(0.0, options.len() as f64 - 1.0),
            Control::Clock { seconds } => value.clamp(0.0, seconds),
        }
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
