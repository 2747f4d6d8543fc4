//! Directions under scale. A heading loses its unit length, and a
//! normal loses its right angle. Here both get them back.
//!
//! Neither scale factor in the matrix may be zero.

use glam::{DMat2, DMat3, DVec2};

use crate::geometry::from_rows;
use crate::taught::Trace;

steps! {
    /// A heading in the world, at whatever length the scale has left it.
    Scaled(DVec2),
    Unit(DVec2),
    /// An edge's normal, in the shape's own coordinates.
    LocalNormal(DVec2),
    NormalMatrix(DMat2),
    Normal(DVec2),
}

/// For a direction d, and an edge e.
pub fn heading_and_normal(
    m: DMat3, d: DVec2, e: DVec2,
    trace: &mut impl Trace<Step>,
) -> (DVec2, DVec2) {
    let scaled = (m * d.extend(0.0)).truncate(); // @Scaled
    note!(trace, Step::Scaled(scaled), scaled);
    let u = scaled.normalize_or(DVec2::X); // @Unit
    note!(trace, Step::Unit(u), u);

    let n = DVec2::new(e.y, -e.x).normalize_or(DVec2::X); // @LocalNormal
    note!(trace, Step::LocalNormal(n), n);
    // M itself would tip n off its right angle.
    let for_normals = inverse_transpose(m); // @NormalMatrix
    note!(trace, Step::NormalMatrix(DMat2::from_mat3(for_normals)), for_normals);
    let world_n = (for_normals * n.extend(0.0)) // @Normal
        .truncate().normalize_or(DVec2::X); // @Normal
    note!(trace, Step::Normal(world_n), world_n);
    (u, world_n)
}

/// Of L, the top left of M. With w = 0, only L counts.
fn inverse_transpose(m: DMat3) -> DMat3 {
    let (a, b) = (m.row(0).x, m.row(0).y);
    let (c, d) = (m.row(1).x, m.row(1).y);
    let det = a * d - b * c;
    from_rows([
        [d / det, -c / det, 0.0],
        [-b / det, a / det, 0.0],
        [0.0, 0.0, 1.0],
    ])
}
