//! At most 60 frames a second, and none while nothing happens.

use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// How often files and dialogs are looked at while no frames are drawn.
const GLANCE: Duration = Duration::from_millis(100);

pub struct Pace {
    next_frame: Instant,
    /// When the frame on show was drawn, and for how long it was to stay as it is.
    on_show: (Instant, Duration),
}

impl Pace {
    pub fn new() -> Self {
        Self { next_frame: Instant::now(), on_show: (Instant::now(), Duration::ZERO) }
    }

    /// Waits for up to `rest`, in spells, until `woken_within` a spell.
    ///
    /// macroquad shows a frame only after this returns. So the frame that waits is a repeat of
    /// the one on show, and is ready to be swapped in at once when the wait ends.
    pub fn wait(&mut self, rest: Duration, mut woken_within: impl FnMut(Duration) -> bool) {
        // SAFETY: called during a frame, so the GL context is current.
        unsafe { macroquad::miniquad::gl::glFlush() };
        let start = Instant::now();
        let (drawn, lasts) = std::mem::replace(&mut self.on_show, (start, rest));
        if start - drawn + FRAME < lasts {
            while let Some(left) = rest.checked_sub(start.elapsed())
                && !woken_within(left.min(GLANCE))
            {}
            self.on_show.1 = Duration::ZERO;
        }

        let now = Instant::now();
        std::thread::sleep(self.next_frame.saturating_duration_since(now));
        // A late frame is made up for by the next one, and by no more.
        self.next_frame = (self.next_frame + FRAME).max(now);
    }
}
