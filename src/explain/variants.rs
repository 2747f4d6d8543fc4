//! Fresh problems for tasks that are solved by arranging: the whole scene is turned or moved.

use glam::{DVec2, dvec2};
use oorandom::Rand64;

use super::{Analysis, Control, FaultyRun, SceneKinds};
use crate::geometry::{Aabb, rotation};
use crate::lesson::{Change, Hunt, Page, Scene, Target, Task};

/// A turn about a pivot, and then a move.
#[derive(Clone, Copy)]
struct Motion {
    degrees: f64,
    pivot: DVec2,
    shift: DVec2,
}

impl Page {
    /// The id and the stored solution of each task that is solved by arranging.
    pub fn solutions(&self) -> impl Iterator<Item = (String, &[Change])> {
        let exercise = self.exercise.iter().filter_map(|exercise| match &exercise.task {
            Task::Arrange { solution, .. } => Some((exercise.id.clone(), &solution[..])),
            _ => None,
        });
        exercise.chain(self.hunts.iter().map(|hunt| (hunt.id(), &hunt.solution[..])))
    }

    /// The ids of those tasks that an arrangement solves.
    pub fn solved_by(&self, analysis: &Analysis) -> Vec<String> {
        let exercise = self.exercise.iter().filter(
            |exercise| matches!(&exercise.task, Task::Arrange { goal, .. } if analysis.meets(goal)),
        );
        let is_caught = |hunt: &&Hunt| {
            let mistake = analysis.setup.kind.mistake(&hunt.mistake);
            mistake.is_some_and(|mistake| FaultyRun::new(analysis, mistake).fault.is_some())
        };
        let hunts = self.hunts.iter().filter(is_caught).map(Hunt::id);
        exercise.map(|exercise| exercise.id.clone()).chain(hunts).collect()
    }

    fn is_solved_by(&self, kinds: SceneKinds, task: &str, changes: &[Change]) -> bool {
        let scene = self.scene.changed(changes);
        scene.validate().is_ok()
            && self.solved_by(&kinds.analyse(scene)).iter().any(|id| id == task)
    }

    /// With another scene, and with each solution where `solve` takes it.
    fn with_scene(&self, scene: Scene, solve: impl Fn(Scene) -> Scene) -> Self {
        let mut page = self.clone();
        let exercise = page.exercise.iter_mut().filter_map(|exercise| match &mut exercise.task {
            Task::Arrange { solution, .. } => Some(solution),
            _ => None,
        });
        for solution in exercise.chain(page.hunts.iter_mut().map(|hunt| &mut hunt.solution)) {
            *solution = scene.changes_to(&solve(self.scene.changed(solution)));
        }
        Self { scene, ..page }
    }
}

/// The page set anew, so that its tasks start unsolved and can be solved. Where that can be had, the
/// solutions to `task` on the page and on the `last` variant of it no longer work.
pub fn variant_of(
    kinds: SceneKinds,
    page: &Page,
    last: &Page,
    task: &str,
    seed: u64,
    is_used: &dyn Fn(&Scene) -> bool,
) -> Option<Page> {
    let own = kinds.analyse(page.scene.clone());
    let is_sound = |variant: &Page| {
        let starts_unsolved = || {
            let analysis = kinds.analyse(variant.scene.clone());
            analysis.setup.kind.id == own.setup.kind.id && variant.solved_by(&analysis).is_empty()
        };
        !is_used(&variant.scene)
            && variant.scene.validate().is_ok()
            && starts_unsolved()
            && variant.solutions().all(|(id, solution)| variant.is_solved_by(kinds, &id, solution))
    };
    let has_new_answer = |variant: &Page| {
        let mut known = page.solutions().chain(last.solutions()).filter(|(id, _)| id == task);
        !known.any(|(_, solution)| variant.is_solved_by(kinds, task, solution))
    };
    let motions = motions(page, seed);
    let whole = motions.iter().map(|motion| {
        let moved = |scene: Scene| motion.applied(kinds, scene, |_| true);
        page.with_scene(moved(page.scene.clone()), moved)
    });
    // A goal that names a place in the world allows only another start.
    let is_moved = |index: usize| {
        let mut changes = page.solutions().flat_map(|(_, solution)| solution);
        changes.any(|change| matches!(change.target, Target::Pose { body, .. } if body == index))
    };
    let starts = motions.iter().filter(|motion| motion.degrees == 0.0).map(|motion| {
        page.with_scene(motion.applied(kinds, page.scene.clone(), is_moved), |solved| solved)
    });
    let mut sound = whole.filter(is_sound);
    let first = sound.clone().next();
    sound.find(has_new_answer).or(first).or_else(|| starts.into_iter().find(is_sound))
}

/// Quarter turns and whole steps, which keep numbers tidy. Turns come first: they change the picture.
fn motions(page: &Page, seed: u64) -> Vec<Motion> {
    let scene = &page.scene;
    let bodies = (0..scene.bodies.len()).map(|body| scene.placed(body).bounds());
    let bounds = bodies.fold(page.frame.unwrap_or(Aabb::EMPTY), Aabb::union);
    let step = 10_f64.powf((bounds.size().max_element().max(4.0) / 4.0).log10().floor());
    let pivot = (bounds.centre() / step).round() * step;
    // A screen, or a figure made of parts, has an upright.
    let has_upright = scene.y_down || scene.bodies.iter().any(|body| body.parent.is_some());
    let mut motions = Vec::new();
    for degrees in [0.0, 90.0, 180.0, -90.0].into_iter().take(if has_upright { 1 } else { 4 }) {
        let steps = || (-2..=2).map(|count| f64::from(count) * step);
        let shifts = steps().flat_map(|x| steps().map(move |y| dvec2(x, y)));
        motions.extend(shifts.map(|shift| Motion { degrees, pivot, shift }));
        motions.push(Motion { degrees, pivot: DVec2::ZERO, shift: DVec2::ZERO });
    }
    motions.retain(|motion| motion.degrees != 0.0 || motion.shift != DVec2::ZERO);
    let mut random = Rand64::new(seed.into());
    motions.sort_by_cached_key(|motion| (motion.degrees == 0.0, random.rand_u64()));
    motions
}

impl Motion {
    /// Moves the chosen bodies, and turns each angle that the test has for a setting.
    fn applied(self, kinds: SceneKinds, scene: Scene, is_chosen: impl Fn(usize) -> bool) -> Scene {
        let setup = kinds.set_up(scene);
        let mut scene = setup.scene.clone();
        let turned = |angle: f64| 180.0 - (180.0 - angle - self.degrees).rem_euclid(360.0);
        for (index, body) in scene.bodies.iter_mut().enumerate() {
            if body.parent.is_none() && is_chosen(index) {
                let lever =
                    rotation(self.degrees).transform_vector2(body.pose.position - self.pivot);
                body.pose.position = ((self.pivot + lever + self.shift) * 1e9).round() / 1e9;
                body.pose.rotation = turned(body.pose.rotation);
            }
        }
        let angles = setup.kind.settings.iter().filter(|setting| setting.control == Control::Angle);
        for setting in angles.filter(|_| self.degrees != 0.0) {
            scene.settings.insert(setting.id.to_owned(), turned(setup.setting(setting.id)));
        }
        scene
    }
}
