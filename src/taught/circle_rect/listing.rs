//! A circle meets a box when it holds the nearest point of the
//! box. Clamping the centre to the box finds that point.

use glam::DVec2;

use crate::geometry::{TOLERANCE, unit_vector};
use crate::taught::Trace;

steps! {
    TurnedBack(DVec2),
    Start(DVec2),
    ClampedX(DVec2),
    ClampedY(DVec2),
    Distance(f64),
    Compared { gap: f64 },
}

pub fn circle_hits_box(
    centre: DVec2, radius: f64,
    box_min: DVec2, box_max: DVec2,
    trace: &mut impl Trace<Step>,
) -> bool {
    let mut nearest = centre; // @Start
    note!(trace, Step::Start(nearest), nearest);
    if centre.x < box_min.x { // @ClampedX
        note!(trace, branch EntersIf);
        nearest.x = box_min.x; // @ClampedX.if
    } else if centre.x > box_max.x { // @ClampedX.not-if
        note!(trace, branch EntersElseIf);
        nearest.x = box_max.x; // @ClampedX.elif
    }
    note!(trace, Step::ClampedX(nearest), nearest);
    if centre.y < box_min.y { // @ClampedY
        note!(trace, branch EntersIf);
        nearest.y = box_min.y; // @ClampedY.if
    } else if centre.y > box_max.y { // @ClampedY.not-if
        note!(trace, branch EntersElseIf);
        nearest.y = box_max.y; // @ClampedY.elif
    }
    note!(trace, Step::ClampedY(nearest), nearest);
    let distance = (centre - nearest).length(); // @Distance
    note!(trace, Step::Distance(distance), distance);
    note!(trace, Step::Compared { gap: distance - radius });
    distance <= radius + TOLERANCE // @Compared
}

/// The box is turned about its own middle.
pub fn circle_hits_turned_box(
    centre: DVec2, radius: f64,
    box_min: DVec2, box_max: DVec2, degrees: f64,
    trace: &mut impl Trace<Step>,
) -> bool {
    let middle = (box_min + box_max) / 2.0; // @TurnedBack
    let arm = centre - middle; // @TurnedBack
    let back = unit_vector(-degrees); // Cosine and sine. // @TurnedBack
    let centre = middle + DVec2::new( // @TurnedBack
        arm.x * back.x - arm.y * back.y, // @TurnedBack
        arm.x * back.y + arm.y * back.x, // @TurnedBack
    ); // @TurnedBack
    note!(trace, Step::TurnedBack(centre), middle, arm, back, centre);
    circle_hits_box(centre, radius, box_min, box_max, trace)
}
