//! One page as the user has arranged it.

use glam::DVec2;

use super::gesture::Tangle;
use super::history::History;
use super::hunting::Hunting;
use super::playhead::Playhead;
use super::practice::Practice;
use super::{Attempt, Drag, Lens, Nudge};
use crate::geometry::{Shape, ShapeError};
use crate::lesson::{Page, Scene, shape_message};
use crate::scenes::{Control, Study};
use crate::words::Message;

pub struct Desk {
    pub page: Page,
    pub study: Study,
    pub history: History,
    pub playhead: Playhead,
    /// One for each pane. Emptying it frames the figure afresh.
    pub lenses: Vec<Lens>,
    pub selected: usize,
    /// The vertex of the selected body that the keys move.
    pub vertex: Option<usize>,
    pub drag: Option<Drag>,
    pub refusal: Option<Refusal>,
    /// `None` also if a link has brought shapes that the page's question cannot be asked of.
    pub attempt: Option<Attempt>,
    pub hunting: Option<Hunting>,
    pub(super) practice: Practice,
    /// The clock setting that is running.
    pub clock: Option<&'static str>,
    /// The teacher has put the verdict to the class.
    pub is_asking: bool,
    /// What has been drawn with the pen: each stroke's pane and its points.
    pub ink: Vec<(usize, Vec<DVec2>)>,
    /// Whether shapes can be added and deleted, and every vertex dragged.
    pub is_editable: bool,
    /// The corners, so far, of a polygon that is being drawn.
    pub drawing: Option<Vec<DVec2>>,
}

/// Why the last change was not made.
pub struct Refusal {
    pub why: Message,
    /// What the selected polygon would have become, and where its edges would have crossed.
    pub outline: Vec<DVec2>,
    pub crossing: Option<DVec2>,
}

impl Desk {
    pub fn new(page: Page) -> Self {
        let study = Study::new(page.scene.clone());
        let usual = if study.setup.test.moves_first { study.setup.a } else { page.scene.pair[1] };
        let practice = Practice::default();
        Self {
            history: History::default(),
            playhead: Playhead::new(&study.outline, page.start),
            lenses: Vec::new(),
            selected: page.body_to_move().unwrap_or(usual),
            vertex: None,
            drag: None,
            refusal: None,
            attempt: page
                .exercise
                .clone()
                .map(|exercise| Attempt::new(exercise, page.scene.clone(), &practice)),
            hunting: None,
            practice,
            clock: None,
            is_asking: false,
            ink: Vec::new(),
            is_editable: false,
            drawing: None,
            study,
            page,
        }
    }

    pub fn scene(&self) -> &Scene {
        self.study.scene()
    }

    pub fn step(&self) -> usize {
        self.playhead.step(&self.study.outline)
    }

    /// While a question is open, its shapes stay where it put them.
    pub fn is_locked(&self) -> bool {
        self.attempt.as_ref().is_some_and(Attempt::is_secret)
    }

    /// Whether the verdict, and all that would give it away, is hidden.
    pub fn is_veiled(&self) -> bool {
        self.is_asking || self.is_locked()
    }

    /// Every change to the scene comes through here, so each can be undone and none is invalid.
    pub fn propose(&mut self, scene: Scene) {
        self.refusal = None;
        if let Err(why) = scene.validate() {
            self.refuse(why);
        } else if !self.is_locked() && scene != *self.scene() {
            self.history.record(self.study.scene());
            self.show(scene);
        }
    }

    pub fn refuse(&mut self, why: Message) {
        self.refusal = Some(Refusal { why, outline: Vec::new(), crossing: None });
    }

    /// Takes back whatever has been done since the scene was `held`.
    pub fn retract(&mut self, held: Scene) {
        self.history.forget_last_if(&held);
        self.restore(Some(held));
    }

    pub fn propose_gesture(&mut self, outcome: Result<Scene, Tangle>) {
        match outcome {
            Ok(scene) => self.propose(scene),
            Err(Tangle { error, outline }) => {
                let (why, crossing) = match error {
                    ShapeError::EdgesCross { at, .. } => (message!("edges-would-cross"), Some(at)),
                    _ => (shape_message("vertices", error), None),
                };
                self.refusal = Some(Refusal { why, outline, crossing });
            }
        }
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Scene)) {
        let mut scene = self.scene().clone();
        change(&mut scene);
        self.propose(scene);
    }

    pub fn set(&mut self, setting: &str, value: f64) {
        self.edit(|scene| scene.settings.extend([(setting.to_owned(), value)]));
    }

    fn show(&mut self, scene: Scene) {
        let (step, old) = (self.step(), std::mem::replace(&mut self.study, Study::new(scene)));
        if step != self.step() {
            self.playhead.arrive(&self.study.outline);
        }
        let is_same_figure =
            |study: &Study| (study.setup.test.id, study.setup.view, study.scene().y_down);
        if self.drag.is_none() && is_same_figure(&old) != is_same_figure(&self.study) {
            self.lenses.clear();
        }
        self.hunting = self.hunting.take().and_then(|hunting| hunting.following(&self.study));
        self.selected = self.selected.min(self.scene().bodies.len() - 1);
        self.vertex = self.vertex.filter(|&vertex| vertex < self.vertex_count());
    }

    pub fn undo(&mut self) {
        let scene = self.history.undo(self.study.scene());
        self.restore(scene);
    }

    pub fn redo(&mut self) {
        let scene = self.history.redo(self.study.scene());
        self.restore(scene);
    }

    fn restore(&mut self, scene: Option<Scene>) {
        (self.drag, self.clock, self.refusal) = (None, None, None);
        if let Some(scene) = scene {
            self.show(scene);
        }
    }

    /// Back to how the page, or its current problem, opened. It can be undone.
    pub fn reset(&mut self) {
        let opening = self.opening().clone();
        self.restore(None);
        self.history.close();
        self.propose(opening);
        self.playhead = Playhead::new(&self.study.outline, self.page.start);
        self.lenses.clear();
        self.reopen();
    }

    pub fn end_presentation(&mut self) {
        (self.is_asking, self.ink, self.lenses, self.drawing) = Default::default();
    }

    /// Puts the shapes somewhere, and makes sure that the result can be seen.
    pub fn arrange(&mut self, scene: Scene) {
        self.propose(scene);
        self.playhead.go_to_end();
        self.lenses.clear();
    }

    pub fn select(&mut self, body: usize) {
        (self.selected, self.vertex) = (body, None);
    }

    pub fn moves_vertices(&self) -> bool {
        self.is_editable || self.study.setup.test.vertices
    }

    /// How many of the selected body's vertices can be moved.
    pub fn vertex_count(&self) -> usize {
        match &self.scene().bodies[self.selected].shape {
            Shape::Polygon(polygon) if self.moves_vertices() => polygon.vertices().len(),
            _ => 0,
        }
    }

    pub fn nudge(&mut self, nudge: Nudge, is_large: bool) {
        if let Some(lens) = self.lenses.first().filter(|_| self.drag.is_none()) {
            self.propose_gesture(nudge.apply(
                self.scene(),
                self.selected,
                self.vertex,
                &lens.camera,
                is_large,
            ));
        }
    }

    pub fn start_clock(&mut self, setting: &'static str) {
        self.set(setting, 0.0);
        self.clock = Some(setting).filter(|_| !self.is_locked());
    }

    /// Lets some time pass, and says whether anything is still moving.
    pub fn tick(&mut self, seconds: f64) -> bool {
        let running = self.clock.take().and_then(|id| self.study.setup.test.setting(id));
        if let Some(setting) = running
            && let Control::Clock { seconds: length } = setting.control
        {
            let end = self.study.run.clock_stop().map_or(length, |stop| stop.min(length));
            let time = self.study.setup.setting(setting.id) + seconds;
            self.set(setting.id, time.min(end));
            self.clock = (time < end).then_some(setting.id);
        }
        self.playhead.tick(&self.study.outline, seconds) || self.clock.is_some()
    }

    /// Called when no button or key is down. Goals are judged now, so sweeping past one is not enough.
    pub fn settle(&mut self) {
        if self.clock.is_some() {
            return;
        }
        let middle = self.scene().placed(self.selected).bounds().centre();
        let has_lost_it = |(pane, lens): (usize, &Lens)| {
            !lens.is_moved && (lens.has_lost_sight || pane == 0 && !lens.holds(middle))
        };
        if self.history.close() && self.lenses.iter().enumerate().any(has_lost_it) {
            self.lenses.clear();
        }
        self.judge_arrangement();
    }
}
