//! Shapes with their seams, or wrapped in their hulls.

use glam::DVec2;

use super::wording::piece_name;
use super::{Concave, MOST_NUMBERED};
use crate::figure::{Form, LabelStyle, Layer, Sketch};
use crate::geometry::{Convex, Placed, Shape};
use crate::scenes::{Moment, Stage};
use crate::words::Role;

/// The vertices at which an outline turns inwards.
pub fn dents(placed: Placed<'_>) -> Vec<DVec2> {
    let Shape::Polygon(polygon) = placed.shape else { return Vec::new() };
    let numbered = placed.vertices().into_iter().enumerate();
    numbered.filter(|(index, _)| polygon.is_dent(*index)).map(|(_, dent)| dent).collect()
}

/// The hull of each concave shape, in its own colour unless another is given.
pub fn draw_hulls(stage: Stage<'_>, colour: Option<Role>, sketch: &mut Sketch) {
    for (placed, own) in stage.placed().into_iter().zip(stage.roles()) {
        let (Convex::Ring(hull), false) = (Convex::around(placed), placed.shape.is_convex()) else {
            continue;
        };
        let (corners, role): (Vec<DVec2>, _) =
            (hull.edges().map(|edge| edge.start).collect(), colour.unwrap_or(own));
        sketch.fill(corners.clone()).role(role).fade(0.1).layer(Layer::Shadow);
        sketch.outline(corners.clone()).role(role).size(2.0).dashed().tag("hull");
        // The longest side that the shape does not have spans its widest notch.
        let vertices = placed.corners();
        let is_own = |start: DVec2, end: DVec2| {
            let at = vertices.iter().position(|vertex| *vertex == start);
            at.is_some_and(|at| vertices[(at + 1) % vertices.len()].abs_diff_eq(end, sketch.point))
        };
        let lids = hull.edges().filter(|edge| !is_own(edge.start, edge.start + edge.along));
        if let Some(lid) =
            lids.max_by(|one, other| one.along.length().total_cmp(&other.along.length()))
        {
            let label = sketch.label(
                lid.start + lid.along / 2.0,
                lid.normal(),
                stage.words.text("concave-hull"),
            );
            label.role(role).size(13.0).tag("hull");
        }
    }
}

impl Concave {
    /// Both shapes with their seams, and the pieces under test picked out.
    pub(super) fn draw_pieces(&self, stage: Stage<'_>, moment: Moment, sketch: &mut Sketch) {
        let first_mark = sketch.marks.len();
        stage.draw_bodies(sketch);
        let pair = self.pair_at(moment.step);
        for (which, placed) in
            stage.placed().into_iter().enumerate().filter(|(_, placed)| !placed.shape.is_convex())
        {
            let (pieces, role) = (placed.pieces(), stage.roles()[which]);
            if pieces.len() <= MOST_NUMBERED {
                // The pieces' names stand in for the shape's.
                sketch.marks[first_mark..]
                    .iter_mut()
                    .filter(|mark| mark.role == role && matches!(mark.form, Form::Label { .. }))
                    .for_each(|name| name.alpha = 0.0);
            }
            for (index, piece) in pieces.iter().enumerate() {
                let tag = (["piece-of-a", "piece-of-b"][which], index);
                sketch
                    .outline(piece.clone())
                    .role(role)
                    .size(1.0)
                    .fade(0.8 * moment.reached(0))
                    .layer(Layer::Outline);
                if pair.is_some_and(|pair| pair.pieces[which] == index) {
                    sketch.fill(piece.clone()).role(role).fade(0.25 * moment.t);
                    sketch.outline(piece.clone()).role(role).size(3.5).fade(moment.t).tag(tag);
                }
                if pieces.len() <= MOST_NUMBERED {
                    let middle = piece.iter().sum::<DVec2>() / piece.len() as f64;
                    sketch
                        .label(middle, DVec2::ZERO, piece_name(&stage, which, index))
                        .size(17.0)
                        .style(LabelStyle::Name);
                }
            }
        }
    }
}
