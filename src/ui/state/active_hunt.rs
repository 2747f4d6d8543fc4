//! A student's work on a mistake that is switched on.

use super::Standing;
use crate::figure::Camera;
use crate::lesson::{Hunt, ProblemId};
use crate::scenes::{Duel, FaultMap, Study};

pub struct ActiveHunt {
    hunt: Hunt,
    problem: ProblemId,
    duel: Duel,
    standing: Standing,
    shading: Shading,
}

enum Shading {
    Off,
    /// The map is there from the first frame that is drawn.
    On(Box<Option<FaultMap>>),
}

impl ActiveHunt {
    pub(super) fn new(hunt: &Hunt, problem: ProblemId, study: &Study) -> Option<Self> {
        let duel = Duel::new(study, study.setup.test.mistake(&hunt.mistake)?);
        let (standing, shading) = (Standing::Open, Shading::Off);
        Some(Self { hunt: hunt.clone(), problem, duel, standing, shading })
    }

    /// The same hunt in a changed scene, if its test still has the mistake.
    pub(super) fn following(self, study: &Study) -> Option<Self> {
        Some(Self { duel: Duel::new(study, study.setup.test.mistake(&self.hunt.mistake)?), ..self })
    }

    pub fn hunt(&self) -> &Hunt {
        &self.hunt
    }

    pub fn problem(&self) -> &ProblemId {
        &self.problem
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    pub fn show_hint(&mut self) {
        self.standing.advance(Standing::Hinted);
    }

    /// Ends the hunt in that way, if the faulty code is wrong just now.
    pub(super) fn end_if_caught(&mut self, standing: Standing) {
        if self.duel.fault.is_some() {
            self.standing.advance(standing);
        }
    }

    pub fn is_shaded(&self) -> bool {
        matches!(self.shading, Shading::On(_))
    }

    pub fn toggle_shading(&mut self) {
        self.shading = if self.is_shaded() { Shading::Off } else { Shading::On(Box::default()) };
    }

    pub fn shading(&self) -> Option<&FaultMap> {
        let Shading::On(map) = &self.shading else { return None };
        Option::as_ref(map)
    }

    /// Works a little on the shading, and says whether there is more to do.
    pub(super) fn refine_shading(&mut self, study: &Study, camera: &Camera) -> bool {
        if let Shading::On(map) = &mut self.shading {
            FaultMap::refine(map, study, self.duel.mistake, camera);
        }
        self.shading().is_some_and(|map| !map.is_complete())
    }
}
