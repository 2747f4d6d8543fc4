//! The map of where the program is wrong, asked of it a batch at a time.

use glam::DVec2;

use crate::explain::{Fault, FaultGrid, Setup};
use crate::figure::Camera;
use crate::grade::{self, Argument, Reply, Returned, Ruling, Task, Truth};

/// The live answer waits for a batch, so that grows only while it is answered within so many
/// seconds, or frames where those are slow.
const PROMPT: f64 = 0.06;
const PROMPT_FRAMES: usize = 2;
const FIRST_CASES: usize = 8;
/// More would not leave a frame the time to find their true answers.
const MOST_CASES: usize = 512;

#[derive(Default)]
pub struct Shading {
    map: Option<Map>,
    cases: usize,
    asked_at: f64,
    frames_since: usize,
}

struct Map {
    /// With the probe at the origin, since moving it changes nothing here.
    setup: Setup,
    probe: usize,
    grid: FaultGrid,
    /// For each place that has been asked about. `None` where the task does not apply.
    truths: Option<Vec<Option<Truth>>>,
}

impl Shading {
    /// Starts afresh if the map is out of date. `probe` is the body that is tried everywhere.
    pub fn follow(&mut self, setup: &Setup, probe: usize, camera: &Camera) {
        self.frames_since += 1;
        let mut setup = setup.clone();
        setup.scene.bodies[probe].pose.position = DVec2::ZERO;
        self.map = Some(
            match self.map.take().filter(|old| old.setup.scene == setup.scene && old.probe == probe)
            {
                Some(old) if old.grid.is_through(camera) => old,
                old => {
                    let grid = FaultGrid::new(camera, old.map(|old| old.grid)).sparing();
                    Map { setup, probe, grid, truths: None }
                }
            },
        );
    }

    pub fn grid(&self) -> Option<&FaultGrid> {
        self.map.as_ref().map(|map| &map.grid)
    }

    pub fn probe(&self) -> Option<usize> {
        self.map.as_ref().map(|map| map.probe)
    }

    /// `None` once the map is complete.
    pub fn next_cases(&mut self, task: &Task, now: f64) -> Option<Vec<Vec<Argument>>> {
        let map = self.map.as_mut().filter(|map| !map.grid.is_complete())?;
        self.cases = match self.cases {
            0 => FIRST_CASES,
            last if now - self.asked_at < PROMPT || self.frames_since <= PROMPT_FRAMES => {
                (2 * last).min(MOST_CASES)
            }
            last => last.div_ceil(2),
        };
        (self.asked_at, self.frames_since) = (now, 0);
        let mut trial = map.setup.clone();
        let to_parent = trial.scene.parent_transform(map.probe).inverse();
        let case_at = |place: DVec2| {
            trial.scene.bodies[map.probe].pose.position = to_parent.transform_point2(place);
            trial.case_of(task)
        };
        let cases: Vec<_> = map.grid.next_places(self.cases).into_iter().map(case_at).collect();
        map.truths = Some(cases.iter().map(|case| Some(task.truth(case.as_ref()?))).collect());
        Some(cases.iter().flatten().map(grade::Case::arguments).collect())
    }

    /// Replies about a map that has since been started afresh are dropped.
    pub fn take(&mut self, task: &Task, replies: Vec<Reply>) {
        let Some(Map { grid, truths, .. }) = &mut self.map else { return };
        let Some(truths) = truths.take() else { return };
        let mut replies = replies.into_iter();
        grid.take(truths.iter().map(|truth| fault(task, truth.as_ref()?, &replies.next()?)));
    }
}

fn fault(task: &Task, truth: &Truth, reply: &Reply) -> Option<Fault> {
    use Returned::{Bool, Nothing};
    Some(match (task.rule(truth, reply), &truth.answer, reply) {
        (Ruling::Right | Ruling::CloseCall, ..) => return None,
        (Ruling::Wrong(grade::Fault::WrongAnswer), Bool(false) | Nothing, _) => Fault::FalseHit,
        (Ruling::Wrong(grade::Fault::WrongAnswer), _, Reply::Returned(Bool(false) | Nothing)) => {
            Fault::FalseMiss
        }
        _ => Fault::WrongValue,
    })
}
