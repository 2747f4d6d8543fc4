#[rustfmt::skip]
pub(super) mod listing;

use glam::{DVec2, dvec2};

pub use self::listing::Step;

algorithm! {
    pub static RAY_HITS_BOX =
        ray_hits_box(start: DVec2, motion: DVec2, box_min: DVec2, box_max: DVec2) -> Option<f64>;
    example: dvec2(0.0, 0.0), dvec2(8.0, 4.0), dvec2(2.0, 0.0), dvec2(3.0, 3.0);
    prints: "The ray first hits the box at t";
    cases: |random| {
        let corner = random.point();
        (random.point(), random.motion(), corner - random.size(), corner)
    };
}

/// The part of the frame in which the shapes could still meet, after some axes.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub enter: f64,
    pub exit: f64,
}

impl Window {
    pub const WHOLE_FRAME: Self = Self { enter: 0.0, exit: 1.0 };

    pub fn is_shut(self) -> bool {
        self.enter > self.exit
    }
}

/// Which axis of a run is entered last, and the normal of the side crossed there.
/// With no entry after the frame's start, it is the first axis and no normal.
pub fn last_entry(steps: &[Step]) -> (usize, DVec2) {
    let entries = steps.windows(2).filter_map(|steps| match *steps {
        [Step::Axis { axis, speed, .. }, Step::Times(times)] => {
            Some((times.min, -axis * speed.signum()))
        }
        _ => None,
    });
    let (mut latest, mut found) = (0.0, (0, DVec2::ZERO));
    for (index, (time, normal)) in entries.enumerate() {
        if time > latest {
            (latest, found) = (time, (index, normal));
        }
    }
    found
}
