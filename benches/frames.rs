//! The app's own work for a frame (update, layout and tessellation) while a shape is dragged, on
//! the slowest page of each lesson at 1440×860.

use std::hint::black_box;
use std::time::Instant;

use egui::Vec2;
use shadowgap::platform::Headless;

const FRAMES: usize = 120;
const MOST_PAGES: usize = 7;

/// The median, in milliseconds.
fn frame_time(lesson: &str, page: usize) -> f64 {
    let mut app = Headless::open(lesson, page);
    let grip = app.place_of(0);
    app.point_at(grip);
    app.button(grip, true);
    let time_frame = |frame: usize| {
        let start = Instant::now();
        app.point_at(grip + 50.0 * Vec2::angled(frame as f32 / 10.0));
        black_box(app.tessellate());
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<f64> = (0..FRAMES).map(time_frame).collect();
    times.sort_by(f64::total_cmp);
    times[FRAMES / 2]
}

fn main() {
    println!("{:<16}{:>8}{:>16}", "lesson", "page 1", "slowest page");
    for lesson in Headless::lessons() {
        let times: Vec<f64> = (0..MOST_PAGES).map(|page| frame_time(&lesson, page)).collect();
        let slowest = times.iter().copied().fold(0.0, f64::max);
        let page = times.iter().position(|time| *time == slowest).unwrap_or(0) + 1;
        println!("{lesson:<16}{:>5.2} ms{slowest:>9.2} ms ({page})", times[0]);
    }
}
