//! Taking directions to the world. A direction is the difference of two points, so its third
//! component is 1 − 1 = 0, and translation leaves it alone.

use glam::{DMat3, DVec2, DVec3};

use super::trace::Trace;

/// A centre `o`, and the tips `a` and `b` that the red and the blue arrow point to.
#[derive(Clone, Copy, Debug)]
pub struct Star {
    pub o: DVec2,
    pub a: DVec2,
    pub b: DVec2,
}

/// The red and the blue one, in the world.
pub type Arrows = [DVec2; 2];

/// Arrows and their tips are numbered: 0 is red, and 1 is blue.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    Centre(DVec3),
    Tip(usize, DVec3),
    /// An arrow in the world, as its tip less the centre.
    Difference(usize, DVec3),
    /// The red arrow in the star's own coordinates.
    Local(DVec2),
    ThirdComponent(f64),
    /// An arrow in the world, from one multiplication.
    Multiplied(usize, DVec3),
}

/// Takes both ends to the world, and subtracts.
pub fn by_ends(m: DMat3, star: Star, trace: &mut impl Trace<Step>) -> Arrows {
    let o = m * star.o.extend(1.0);
    trace.note(Step::Centre(o));
    let a = m * star.a.extend(1.0);
    trace.note(Step::Tip(0, a));
    let red = a - o;
    trace.note(Step::Difference(0, red));
    let b = m * star.b.extend(1.0);
    trace.note(Step::Tip(1, b));
    let blue = b - o;
    trace.note(Step::Difference(1, blue));
    [red.truncate(), blue.truncate()]
}

/// Subtracts first, and multiplies only once.
pub fn directly(m: DMat3, star: Star, trace: &mut impl Trace<Step>) -> Arrows {
    let to_a = star.a - star.o;
    trace.note(Step::Local(to_a));
    // 1 for a point, 0 for a direction.
    let w = 0.0;
    trace.note(Step::ThirdComponent(w));
    let red = m * to_a.extend(w);
    trace.note(Step::Multiplied(0, red));
    let to_b = star.b - star.o;
    let blue = m * to_b.extend(w);
    trace.note(Step::Multiplied(1, blue));
    [red.truncate(), blue.truncate()]
}
