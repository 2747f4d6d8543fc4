//! What moves with time: the steps, and a clock setting.

use super::PageState;
use crate::explain::Control;
use crate::ui::state::playhead::{Playhead, Seek};

impl PageState {
    pub fn playhead(&self) -> &Playhead {
        &self.playhead
    }

    /// Says whether there was a step to go to.
    pub fn seek(&mut self, seek: Seek) -> bool {
        self.playhead.seek(&self.history.present().outline, seek)
    }

    pub fn skip_animation(&mut self) {
        self.playhead.arrive(&self.history.present().outline);
    }

    pub fn play_or_pause(&mut self) {
        self.playhead.play_or_pause(&self.history.present().outline);
    }

    pub fn start_clock(&mut self, setting: &'static str) {
        self.set(setting, 0.0);
        self.clock = Some(setting).filter(|_| !self.is_locked());
    }

    pub fn stop_clock(&mut self) {
        self.clock = None;
    }

    pub fn is_clock_running(&self) -> bool {
        self.clock.is_some()
    }

    /// Lets some time pass, and says whether anything is still moving.
    pub fn tick(&mut self, seconds: f64) -> bool {
        let running = self.clock.take().and_then(|id| self.analysis().setup.kind.setting(id));
        if let Some(setting) = running
            && let Control::Clock { seconds: length } = setting.control
        {
            let end = self.analysis().run.clock_stop().map_or(length, |stop| stop.min(length));
            let time = self.analysis().setup.setting(setting.id) + seconds;
            self.set(setting.id, time.min(end));
            self.clock = (time < end).then_some(setting.id);
        }
        self.playhead.tick(&self.history.present().outline, seconds) || self.clock.is_some()
    }
}
