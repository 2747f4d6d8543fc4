//! A point against a turned box. The box stays in its own
//! coordinates, where it is centred on the origin and its edges run
//! along the axes. The inverse of its matrix brings the point there.
//!
//! A box's size is its full width and height. Neither factor of a
//! scale may be zero.

use glam::{DMat3, DVec2, DVec3};

use crate::geometry::{Aabb, TOLERANCE};
use crate::taught::to_world::listing::{rotating, scaling, to_world, translating};
use crate::taught::{Silent, Trace};

steps! {
    /// The point in the world.
    Column(DVec3),
    UndoT(DMat3),
    UndoR(DMat3),
    UndoS(DMat3),
    /// M⁻¹, and the point in the box's own coordinates.
    Local(DMat3, DVec2),
    /// The naive test's two corners, in the world.
    Corners([DVec2; 2]),
    /// What it takes for the box.
    NaiveBox(Aabb),
    BetweenX,
    BetweenY,
}

pub fn point_in_turned_box(
    point: DVec2, position: DVec2, degrees: f64,
    size: DVec2,
    trace: &mut impl Trace<Step>,
) -> bool {
    let scale = DVec2::new(1.0, 1.0);
    let p = to_local(point, position, degrees, scale, trace);
    let (box_min, box_max) = (-size / 2.0, size / 2.0);
    let in_x = box_min.x - TOLERANCE <= p.x // @BetweenX
        && p.x <= box_max.x + TOLERANCE; // @BetweenX
    note!(trace, Step::BetweenX, p, box_min, box_max, in_x);
    let in_y = box_min.y - TOLERANCE <= p.y // @BetweenY
        && p.y <= box_max.y + TOLERANCE; // @BetweenY
    note!(trace, Step::BetweenY, in_y);
    in_x && in_y // @BetweenY
}

pub fn point_in_scaled_box(
    point: DVec2, position: DVec2, degrees: f64,
    scale: DVec2, size: DVec2,
    trace: &mut impl Trace<Step>,
) -> bool {
    let p = to_local(point, position, degrees, scale, trace);
    let (box_min, box_max) = (-size / 2.0, size / 2.0);
    // The tolerance is a length in the world.
    let slack_x = TOLERANCE / scale.x.abs();
    let slack_y = TOLERANCE / scale.y.abs();
    let in_x = box_min.x - slack_x <= p.x // @BetweenX
        && p.x <= box_max.x + slack_x; // @BetweenX
    note!(trace, Step::BetweenX, p, box_min, box_max, in_x);
    let in_y = box_min.y - slack_y <= p.y // @BetweenY
        && p.y <= box_max.y + slack_y; // @BetweenY
    note!(trace, Step::BetweenY, in_y);
    in_x && in_y // @BetweenY
}

/// Undoes M = TRS, the last step first.
pub fn to_local(
    point: DVec2, position: DVec2, degrees: f64,
    scale: DVec2,
    trace: &mut impl Trace<Step>,
) -> DVec2 {
    let world = point.extend(1.0); // @Column
    note!(trace, Step::Column(world), world);
    let undo_t = translating(-position); // @UndoT
    note!(trace, Step::UndoT(undo_t), undo_t);
    let undo_r = rotating(-degrees); // @UndoR
    note!(trace, Step::UndoR(undo_r), undo_r);
    let undo_s = // @UndoS
        scaling(DVec2::new(1.0 / scale.x, 1.0 / scale.y)); // @UndoS
    note!(trace, Step::UndoS(undo_s), undo_s);
    let inverse = undo_s * undo_r * undo_t; // @Local
    note!(trace, Step::Local(inverse, (inverse * world).truncate()), inverse);
    (inverse * world).truncate() // @Local
}

/// Wrong for a turned box!
pub fn point_in_naive_box(
    p: DVec2, position: DVec2, degrees: f64,
    scale: DVec2, size: DVec2,
    trace: &mut impl Trace<Step>,
) -> bool {
    let a = to_world(-size / 2.0, position, degrees, scale, &mut Silent); // @Corners
    let b = to_world(size / 2.0, position, degrees, scale, &mut Silent); // @Corners
    note!(trace, Step::Corners([a, b]), a, b);
    let box_min = DVec2::new(a.x.min(b.x), a.y.min(b.y)); // @NaiveBox
    let box_max = DVec2::new(a.x.max(b.x), a.y.max(b.y)); // @NaiveBox
    note!(trace, Step::NaiveBox(Aabb { min: box_min, max: box_max }), box_min, box_max);
    let in_x = box_min.x - TOLERANCE <= p.x // @BetweenX
        && p.x <= box_max.x + TOLERANCE; // @BetweenX
    note!(trace, Step::BetweenX, in_x);
    let in_y = box_min.y - TOLERANCE <= p.y // @BetweenY
        && p.y <= box_max.y + TOLERANCE; // @BetweenY
    note!(trace, Step::BetweenY, in_y);
    in_x && in_y // @BetweenY
}
