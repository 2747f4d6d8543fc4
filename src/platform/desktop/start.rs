//! Opens the window, or says why it cannot be opened.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{System, probe::Probe};
use crate::platform::window;
use crate::ui::Launch;
use crate::words::Message;

static OPENED: AtomicBool = AtomicBool::new(false);

pub fn run(launch: Launch) -> Result<(), Message> {
    let probe = Probe::new();
    // The window library's only way to report a missing display or driver is to panic.
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if OPENED.load(Relaxed) {
            report_panic(panic);
        }
    }));
    let show = async {
        OPENED.store(true, Relaxed);
        window::show(System::new(probe), launch).await;
    };
    let open = AssertUnwindSafe(|| macroquad::Window::from_config(window::conf(), show));
    let outcome = panic::catch_unwind(open);
    match (outcome, OPENED.swap(true, Relaxed)) {
        (Ok(()), _) => Ok(()),
        (Err(panic), true) => panic::resume_unwind(panic),
        (Err(_), false) => Err(message!("no-window")),
    }
}
