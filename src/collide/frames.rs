//! What a simple game does: move the shell, test, and repeat. Nothing between two frames is seen.

use glam::DVec2;

use super::Verdict;
use super::trace::Trace;
use crate::geometry::Placed;

/// One frame's test. Frames are numbered from 0, where the shell has not yet moved.
#[derive(Clone, Copy, Debug)]
pub struct Step(pub Verdict);

/// The first frame in which a hit is seen.
pub fn test(
    shell: Placed,
    motion: DVec2,
    wall: Placed,
    frames: usize,
    trace: &mut impl Trace<Step>,
) -> Option<usize> {
    for frame in 0..frames {
        let now = shell.moved(motion * frame as f64);
        let verdict = now.verdict(wall);
        trace.note(Step(verdict));
        if verdict.is_collision() {
            return Some(frame);
        }
    }
    None
}
