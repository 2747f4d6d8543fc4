//! Taking directions to the world. A direction is the difference
//! of two points, so its third component is 1 - 1 = 0, and
//! translation leaves it alone.
//!
//! The arrows run from a shape's centre o to some of its tips.

use glam::{DMat3, DVec2};

use crate::taught::Trace;
use crate::taught::to_world::{rotating, scaling, translating};

steps! {
    Centre(DVec2),
    /// The tip with this index, in the world.
    Tip(usize, DVec2),
    /// Its arrow in the world, as the tip less the centre.
    Difference(usize, DVec2),
    /// An arrow in the shape's own coordinates.
    Local(DVec2),
    ThirdComponent(f64),
    /// An arrow in the world, from one multiplication.
    Multiplied(usize, DVec2),
}

/// Takes both ends to the world, and subtracts.
pub fn arrows_by_ends(
    m: DMat3, o: DVec2, tips: &[DVec2],
    trace: &mut impl Trace<Step>,
) -> Vec<DVec2> {
    let world_o = (m * o.extend(1.0)).truncate(); // @Centre
    note!(trace, Step::Centre(world_o), world_o);
    let mut arrows = Vec::new();
    for &tip in tips {
        let world_tip = (m * tip.extend(1.0)).truncate(); // @Tip
        note!(trace, Step::Tip(arrows.len(), world_tip), tip, world_tip);
        let arrow = world_tip - world_o; // @Difference
        arrows.push(arrow);
        note!(trace, Step::Difference(arrows.len() - 1, arrow), arrow, arrows);
    }
    arrows
}

/// Subtracts first, and takes only that to the world.
pub fn arrows_directly(
    o: DVec2, tips: &[DVec2],
    position: DVec2, degrees: f64, scale: DVec2,
    trace: &mut impl Trace<Step>,
) -> Vec<DVec2> {
    let mut arrows = Vec::new();
    for &tip in tips {
        let local = tip - o; // @Local
        note!(trace, Step::Local(local), tip, local);
        arrows.push(direction_to_world( // @Multiplied
            local, position, degrees, scale, trace)); // @Multiplied
        note!(trace, Step::Multiplied(arrows.len() - 1, arrows[arrows.len() - 1]),
            tip, local, arrows);
    }
    arrows
}

pub fn direction_to_world(
    direction: DVec2, position: DVec2, degrees: f64,
    scale: DVec2,
    trace: &mut impl Trace<Step>,
) -> DVec2 {
    let m = world_matrix(position, degrees, scale);
    // 1 for a point, 0 for a direction.
    let w = 0.0; // @ThirdComponent
    note!(trace, Step::ThirdComponent(w), m, w);
    (m * direction.extend(w)).truncate() // @Multiplied
}

fn world_matrix(
    position: DVec2, degrees: f64, scale: DVec2,
) -> DMat3 {
    let t = translating(position);
    t * rotating(degrees) * scaling(scale)
}
