//! Lets tests and measurements watch the real window, when the environment asks for it.

use std::path::PathBuf;
use std::time::Instant;

pub struct Probe {
    report_file: Option<PathBuf>,
    report: serde_json::Value,
    timing: bool,
    since: Instant,
    /// Since `since`. `None` until the first is on show.
    frames: Option<u32>,
    first_drawn: bool,
}

impl Probe {
    pub fn new() -> Self {
        Self {
            report_file: std::env::var_os("SHADOWGAP_REPORT").map(PathBuf::from),
            report: serde_json::Value::Null,
            timing: std::env::var_os("SHADOWGAP_TIMING").is_some(),
            since: Instant::now(),
            frames: None,
            first_drawn: false,
        }
    }

    pub fn wants_reports(&self) -> bool {
        self.report_file.is_some()
    }

    pub fn report(&mut self, report: serde_json::Value) {
        if let Some(file) = &self.report_file
            && report != self.report
        {
            // Renamed into place so that a reader never sees half, but not synced: that is slow.
            let new = file.with_added_extension("new");
            let written = std::fs::write(&new, report.to_string());
            if let Err(error) = written.and_then(|()| std::fs::rename(new, file)) {
                eprintln!("SHADOWGAP_REPORT: {error}");
            }
            self.report = report;
        }
    }

    pub fn end_frame(&mut self) {
        if !self.timing {
            return;
        }
        let seconds = self.since.elapsed().as_secs_f64();
        match &mut self.frames {
            // A frame is known to be on show only once the next has been drawn.
            None if !self.first_drawn => return self.first_drawn = true,
            None => eprintln!("first_frame_seconds {seconds:.3}"),
            Some(frames) if seconds < 1.0 => return *frames += 1,
            Some(frames) => eprintln!("frames_per_second {:.1}", f64::from(*frames + 1) / seconds),
        }
        (self.since, self.frames) = (Instant::now(), Some(0));
    }
}
