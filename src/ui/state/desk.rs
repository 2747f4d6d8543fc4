//! One page as the user has arranged it.

use glam::DVec2;

use super::gesture::Tangle;
use super::history::History;
use super::hunting::Hunting;
use super::playhead::Playhead;
use super::{Attempt, Drag, Lens, Nudge, Standing};
use crate::geometry::{Shape, ShapeError};
use crate::lesson::{Hunt, Page, Scene, Task, shape_message};
use crate::scenes::{Control, Study, fresh_problem};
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
    pub attempt: Option<Attempt>,
    pub hunting: Option<Hunting>,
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
                .map(|exercise| Attempt::new(exercise, page.scene.clone())),
            hunting: None,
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
        let opening = self
            .attempt
            .as_ref()
            .map_or(&self.page.scene, |attempt| attempt.problem.scene())
            .clone();
        self.restore(None);
        self.history.close();
        self.propose(opening);
        self.playhead = Playhead::new(&self.study.outline, self.page.start);
        self.lenses.clear();
        if let Some(attempt) = self.attempt.as_mut().filter(|attempt| attempt.sought().is_none()) {
            (attempt.standing, attempt.shows_hint) = (Standing::Open, false);
        }
    }

    /// Sets the exercise again, with fresh numbers if it has any to draw.
    pub fn set_new_problem(&mut self, seed: u64) {
        let Some(exercise) = self.page.exercise.clone() else { return };
        let scene = fresh_problem(&self.page.scene, &exercise.task, seed)
            .unwrap_or_else(|| self.page.scene.clone());
        self.start_from(scene);
    }

    fn start_from(&mut self, scene: Scene) {
        let page = self.page.clone();
        *self = Self { page: page.clone(), ..Self::new(Page { scene, ..page }) };
    }

    /// Takes the scene of a link. If the page asks a question, it now asks it of that scene.
    pub fn adopt(&mut self, scene: Scene) {
        if self.is_locked() { self.start_from(scene) } else { self.propose(scene) }
    }

    pub fn end_presentation(&mut self) {
        (self.is_asking, self.ink, self.lenses, self.drawing) = Default::default();
    }

    /// Gives the exercise's answer away.
    pub fn tell(&mut self) {
        let Some(attempt) = &mut self.attempt else { return };
        attempt.standing = Standing::Told;
        if let Task::Arrange { solution, .. } = &attempt.exercise.task {
            let solved = self.page.scene.changed(solution);
            self.arrange(solved);
        }
    }

    /// Puts the shapes somewhere, and makes sure that the result can be seen.
    pub fn arrange(&mut self, scene: Scene) {
        self.propose(scene);
        self.playhead.go_to_end();
        self.lenses.clear();
    }

    pub fn hunt(&mut self, hunt: Option<&Hunt>) {
        self.hunting = hunt.and_then(|hunt| Hunting::new(hunt, &self.study));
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
        if let Some(attempt) =
            self.attempt.as_mut().filter(|attempt| attempt.standing == Standing::Open)
            && let Task::Arrange { goal, .. } = &attempt.exercise.task
            && self.study.meets(goal)
        {
            attempt.standing = Standing::Solved;
            // The worked answer speaks of the whole figure.
            self.playhead.go_to_end();
        }
        if let Some(hunting) = &mut self.hunting {
            hunting.is_caught |= hunting.duel.fault.is_some();
        }
    }

    /// The ids, as progress keeps them, of what the student has just now solved unaided.
    pub fn solved(&self) -> impl Iterator<Item = String> {
        let attempt = self.attempt.as_ref().filter(|attempt| attempt.standing == Standing::Solved);
        let hunting = self.hunting.as_ref().filter(|hunting| hunting.is_caught && !hunting.is_told);
        attempt
            .map(|attempt| attempt.exercise.id.clone())
            .into_iter()
            .chain(hunting.map(|hunting| hunting.hunt.id()))
    }
}
