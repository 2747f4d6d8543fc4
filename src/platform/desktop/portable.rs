//! The window on Windows and macOS, with only what the window library offers.

use std::time::Duration;

use macroquad::miniquad::window;

/// There is no waiting for an event, so an idle window is drawn this often.
const NAP: Duration = Duration::from_millis(30);

pub struct Native;

impl Native {
    pub fn new() -> Self {
        Self
    }

    pub fn wait_for_event(&self, time: Duration) -> bool {
        std::thread::sleep(time.min(NAP));
        true
    }

    pub fn clipboard(&self) -> Option<String> {
        window::clipboard_get()
    }

    pub fn set_fullscreen(&mut self, on: bool) {
        window::set_fullscreen(on);
    }

    /// The window library cannot change a title.
    pub fn set_title(&mut self, _: &str) {}
}
