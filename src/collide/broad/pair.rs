//! What every broad phase looks for: two boxes that meet.

use crate::geometry::Aabb;

/// Two bodies by index, the lesser first.
pub type Pair = [usize; 2];

/// Whether the shadows of two boxes meet on both x and y.
#[inline]
pub fn meet(a: Aabb, b: Aabb) -> bool {
    (a.min.cmple(b.max) & b.min.cmple(a.max)).all()
}
