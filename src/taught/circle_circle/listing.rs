//! Two circles meet when their centres are no farther apart
//! than their radii can reach.

use glam::DVec2;

use crate::geometry::TOLERANCE;
use crate::taught::Trace;

steps! {
    Offset(DVec2),
    Distance(f64),
    DistanceSquared(f64),
    Reach(f64),
    ReachSquared(f64),
    Compared { gap: f64 },
    SquaresCompared { gap: f64 },
}

pub fn circles_hit_with_root(
    centre_a: DVec2, radius_a: f64,
    centre_b: DVec2, radius_b: f64,
    trace: &mut impl Trace<Step>,
) -> bool {
    let dx = centre_b.x - centre_a.x; // @Offset
    let dy = centre_b.y - centre_a.y; // @Offset
    note!(trace, Step::Offset(DVec2::new(dx, dy)), dx, dy);
    let distance = (dx * dx + dy * dy).sqrt(); // @Distance
    note!(trace, Step::Distance(distance), distance);
    let reach = radius_a + radius_b; // @Reach
    note!(trace, Step::Reach(reach), reach);
    note!(trace, Step::Compared { gap: distance - reach });
    distance <= reach + TOLERANCE // @Compared
}

/// Both sides are squared, so it needs no root.
pub fn circles_hit(
    centre_a: DVec2, radius_a: f64,
    centre_b: DVec2, radius_b: f64,
    trace: &mut impl Trace<Step>,
) -> bool {
    let dx = centre_b.x - centre_a.x; // @Offset
    let dy = centre_b.y - centre_a.y; // @Offset
    note!(trace, Step::Offset(DVec2::new(dx, dy)), dx, dy);
    let distance_squared = dx * dx + dy * dy; // @DistanceSquared
    note!(trace, Step::DistanceSquared(distance_squared), distance_squared);
    let reach = radius_a + radius_b; // @Reach
    note!(trace, Step::Reach(reach), reach);
    let reach_squared = reach * reach; // @ReachSquared
    note!(trace, Step::ReachSquared(reach_squared), reach_squared);
    // Squaring stretches a tiny gap by 2 * reach.
    let slack = 2.0 * reach * TOLERANCE;
    note!(trace, Step::SquaresCompared { gap: distance_squared.sqrt() - reach_squared.sqrt() });
    distance_squared <= reach_squared + slack // @SquaresCompared
}
