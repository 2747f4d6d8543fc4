//! A disk is all the points that are no farther from its centre
//! than its radius.

use glam::DVec2;

use crate::geometry::TOLERANCE;
use crate::taught::Trace;

steps! {
    Offset(DVec2),
    Distance(f64),
    Compared { gap: f64 },
}

pub fn point_in_disk(
    point: DVec2, centre: DVec2, radius: f64,
    trace: &mut impl Trace<Step>,
) -> bool {
    let dx = point.x - centre.x; // @Offset
    let dy = point.y - centre.y; // @Offset
    note!(trace, Step::Offset(DVec2::new(dx, dy)), dx, dy);
    let distance = (dx * dx + dy * dy).sqrt(); // @Distance
    note!(trace, Step::Distance(distance), distance);
    note!(trace, Step::Compared { gap: distance - radius });
    distance <= radius + TOLERANCE // @Compared
}
