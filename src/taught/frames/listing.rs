//! What a simple game does: move the shell, test, and repeat.
//! Nothing between two frames is seen.
//!
//! A polygon is convex: a list of its corners, counter-clockwise.

use glam::DVec2;

use crate::taught::sat::listing::polygons_hit;
use crate::taught::{Silent, Trace};

steps! {
    Miss,
    Hit,
}

/// The first frame in which a hit is seen, or None.
pub fn first_hit_frame<S: Movable>(
    shell: S, motion: DVec2, wall: S, frames: usize,
    trace: &mut impl Trace<Step>,
) -> Option<usize> {
    for frame in 0..frames {
        let offset = motion * frame as f64; // @Miss @Hit
        if shell.hits_when_moved(offset, wall) { // @Miss @Hit
            note!(trace, Step::Hit, frame, offset);
            return Some(frame); // @Hit
        }
        note!(trace, Step::Miss, frame, offset);
    }
    None // Yet it may have hopped over the wall. // @Miss.end
}

/// Any shape will do that can be tested standing still.
pub trait Movable: Copy {
    fn hits_when_moved(self, by: DVec2, wall: Self) -> bool;
}

impl Movable for &Vec<DVec2> {
    fn hits_when_moved(self, by: DVec2, wall: Self) -> bool {
        let moved: Vec<DVec2> =
            self.iter().map(|&corner| corner + by).collect();
        polygons_hit(&moved, wall, &mut Silent)
    }
}
