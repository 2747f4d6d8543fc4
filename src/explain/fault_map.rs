//! Every position at which faulty code is wrong, found by trying them a few at a time.

use glam::DVec2;

use super::faulty_run::Fault;
use super::{Analysis, FaultGrid, FaultyRun, Mistake, Setup};
use crate::figure::Camera;
use crate::lesson::Scene;

/// A frame's share of the work, in steps of the algorithm.
const STEPS_A_FRAME: usize = 24_000;

pub struct FaultMap {
    /// With the probe at the origin, since moving it changes nothing here.
    setup: Setup,
    mistake: &'static Mistake,
    probe: usize,
    pub grid: FaultGrid,
}

impl FaultMap {
    /// Brings `map` one frame nearer to complete, starting afresh if it is out of date.
    pub fn refine(
        map: &mut Option<Self>,
        right: &Analysis,
        mistake: &'static Mistake,
        camera: &Camera,
    ) {
        let Some(probe) = mistake.probe.map(|which| [right.setup.a, right.setup.b][which]) else {
            *map = None;
            return;
        };
        let mut scene: Scene = right.scene().clone();
        scene.bodies[probe].pose.position = DVec2::ZERO;
        let valid =
            map.take().filter(|old| old.setup.scene == scene && old.mistake.id == mistake.id);
        let current = match valid {
            Some(old) if old.grid.is_through(camera) => old,
            old => {
                let grid = FaultGrid::new(camera, old.map(|old| old.grid));
                Self { setup: Setup { scene, ..right.setup.clone() }, mistake, probe, grid }
            }
        };
        let cost = right.outline.count() + if mistake.fact == "verdict" { 8 } else { 160 };
        map.insert(current).work(STEPS_A_FRAME.div_ceil(cost));
    }

    fn work(&mut self, tries: usize) {
        let (mut trial, places) = (self.setup.clone(), self.grid.next_places(tries));
        let faults: Vec<_> =
            places.into_iter().map(|place| self.try_at(&mut trial, place)).collect();
        self.grid.take(faults);
    }

    fn try_at(&self, trial: &mut Setup, place: DVec2) -> Option<Fault> {
        let position = trial.scene.parent_transform(self.probe).inverse().transform_point2(place);
        trial.scene.bodies[self.probe].pose.position = position;
        if self.mistake.fact != "verdict" {
            return FaultyRun::new(&Analysis::of(trial.clone()), self.mistake).fault;
        }
        let [right, faulty] = [None, Some(self.mistake)].map(|mistake| {
            trial.mistake = mistake;
            (trial.kind.run)(trial).verdict()
        });
        Fault::in_verdict(right, faulty)
    }
}
