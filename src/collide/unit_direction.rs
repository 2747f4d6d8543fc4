//! Directions under scale. A heading loses its unit length, and a normal loses its right angle.

use glam::{DMat2, DMat3, DVec2, DVec3};

use super::trace::Trace;

#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// A heading in the world, at whatever length the scale has left it.
    Scaled(DVec3),
    Length(f64),
    Unit(DVec2),
    LocalNormal(DVec2),
    /// The edge in the world.
    Edge(DVec2),
    NormalMatrix(DMat2),
    Normal(DVec2),
}

/// A direction of length 1, whatever the scale.
pub fn heading(m: DMat3, local: DVec2, trace: &mut impl Trace<Step>) -> DVec2 {
    let scaled = m * local.extend(0.0);
    trace.note(Step::Scaled(scaled));
    let length = scaled.length();
    trace.note(Step::Length(length));
    let unit = scaled.truncate() / length;
    trace.note(Step::Unit(unit));
    unit
}

/// The normal of an edge, still square to it.
pub fn normal(m: DMat3, edge: DVec2, trace: &mut impl Trace<Step>) -> DVec2 {
    let n = DVec2::new(edge.y, -edge.x).normalize();
    trace.note(Step::LocalNormal(n));
    // With w = 0, only this corner of M counts.
    let linear = DMat2::from_mat3(m);
    let world_edge = linear * edge;
    trace.note(Step::Edge(world_edge));
    let for_normals = linear.inverse().transpose();
    trace.note(Step::NormalMatrix(for_normals));
    let world_n = (for_normals * n).normalize();
    trace.note(Step::Normal(world_n));
    world_n
}
