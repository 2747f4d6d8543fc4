//! Directions under scale. A heading loses its unit length, and a normal loses its right angle.

use glam::{DMat2, DMat3, DVec2, DVec3};

use super::trace::Trace;

#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// A heading in the world, at whatever length the scale has left it.
    Scaled(DVec3),
    Unit(DVec2),
    /// An edge's normal, in the shape's own coordinates.
    LocalNormal(DVec2),
    NormalMatrix(DMat2),
    Normal(DVec2),
}

/// Of length 1, whatever the scale.
pub fn heading(m: DMat3, d: DVec2, trace: &mut impl Trace<Step>) -> DVec2 {
    let scaled = m * d.extend(0.0);
    trace.note(Step::Scaled(scaled));
    let u = scaled.truncate() / scaled.length();
    trace.note(Step::Unit(u));
    u
}

/// Square to the edge, whatever the scale.
pub fn normal(m: DMat3, e: DVec2, trace: &mut impl Trace<Step>) -> DVec2 {
    let n = DVec2::new(e.y, -e.x).normalize();
    trace.note(Step::LocalNormal(n));
    // With w = 0, only this part of M counts.
    let l = DMat2::from_mat3(m);
    let for_normals = l.inverse().transpose();
    trace.note(Step::NormalMatrix(for_normals));
    let world_n = (for_normals * n).normalize();
    trace.note(Step::Normal(world_n));
    world_n
}
