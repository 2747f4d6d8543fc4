use crate::lesson::Hunt;
use crate::scenes::{Duel, FaultMap, Study};

/// A mistake that is switched on.
pub struct Hunting {
    pub hunt: Hunt,
    pub duel: Duel,
    pub shows_hint: bool,
    pub is_shaded: bool,
    pub shading: Option<FaultMap>,
    pub is_caught: bool,
    /// Whether the student asked to be shown.
    pub is_told: bool,
}

impl Hunting {
    pub fn new(hunt: &Hunt, study: &Study) -> Option<Self> {
        let duel = Duel::new(study, study.setup.test.mistake(&hunt.mistake)?);
        Some(Self {
            hunt: hunt.clone(),
            duel,
            shows_hint: false,
            is_shaded: false,
            shading: None,
            is_caught: false,
            is_told: false,
        })
    }

    /// The same hunt in a changed scene, if its test still has the mistake.
    pub fn following(self, study: &Study) -> Option<Self> {
        Some(Self { duel: Duel::new(study, study.setup.test.mistake(&self.hunt.mistake)?), ..self })
    }
}
