//! Why lists of vertices make no polygon, in the numbers that their author wrote.

use glam::DVec2;

use super::rules::{shape_message, written_point};
use crate::geometry::{Aabb, Shape, ShapeError, encloses};
use crate::words::Message;

pub fn polygon(vertices: &[DVec2]) -> Result<Shape, Message> {
    Shape::polygon(vertices.iter().copied()).map_err(|error| match error {
        ShapeError::EdgesCross { at, .. } if vertices.contains(&at) => {
            message!("shape-touches-itself", at = written_point(at))
        }
        _ => shape_message("vertices", error),
    })
}

/// The refusal of two outlines or more, where one is wanted.
pub(super) fn several_outlines(outlines: &[Vec<DVec2>]) -> Message {
    let area =
        |outline: &&Vec<DVec2>| Aabb::around(outline.iter().copied()).size().element_product();
    let largest = outlines.iter().max_by(|one, other| area(one).total_cmp(&area(other)));
    let is_hole = |inner: &Vec<DVec2>| {
        largest.is_some_and(|outer| outer != inner && inner.iter().all(|&at| encloses(outer, at)))
    };
    match outlines.iter().any(is_hole) {
        true => message!("shape-has-hole"),
        false => message!("shape-several-outlines", count = outlines.len()),
    }
}
