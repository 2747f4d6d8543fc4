//! Shapes with their seams, or wrapped in their hulls.

use glam::DVec2;

use super::wording::piece_name;
use super::{Concave, MOST_NUMBERED};
use crate::explain::{Moment, SceneContext};
use crate::figure::{Form, LabelStyle, Layer, Sketch};
use crate::taught::concave::StepName;

impl Concave {
    /// Both shapes with their seams, and the pieces under test picked out.
    pub(super) fn draw_pieces(
        &self,
        context: SceneContext<'_>,
        moment: Moment,
        sketch: &mut Sketch,
    ) {
        let first_mark = sketch.marks.len();
        context.draw_bodies(sketch);
        let pair = self.pair_at(moment.step);
        // The light goes through the pieces that are not under test, so they pale.
        let rest = if pair.is_some() {
            1.0 - 0.55 * moment.reached(self.found.recording.find(StepName::Pair))
        } else {
            1.0
        };
        for (which, placed) in
            context.placed().into_iter().enumerate().filter(|(_, placed)| !placed.shape.is_convex())
        {
            let (pieces, role) = (placed.pieces(), context.roles()[which]);
            let is_numbered = pieces.len() <= MOST_NUMBERED;
            for mark in sketch.marks[first_mark..].iter_mut().filter(|mark| mark.role == role) {
                match mark.form {
                    // The pieces' names stand in for the shape's.
                    Form::Label { .. } => mark.fade(if is_numbered { 0.0 } else { 1.0 }),
                    _ => mark.fade(rest),
                };
            }
            for (index, piece) in pieces.iter().enumerate() {
                let tag = (["piece-of-a", "piece-of-b"][which], index);
                sketch
                    .outline(piece.clone())
                    .role(role)
                    .size(1.0)
                    .fade(
                        if is_numbered { 0.8 } else { 0.35 }
                            * rest
                            * moment.reached(self.prepared()),
                    )
                    .layer(Layer::Outline);
                if pair.is_some_and(|pair| pair.pieces[which] == index) {
                    sketch.fill(piece.clone()).role(role).fade(0.25 * moment.t);
                    sketch.outline(piece.clone()).role(role).size(3.5).fade(moment.t).tag(tag);
                }
                if is_numbered {
                    let middle = piece.iter().sum::<DVec2>() / piece.len() as f64;
                    sketch
                        .label(middle, DVec2::ZERO, piece_name(&context, which, index))
                        .size(17.0)
                        .style(LabelStyle::Name);
                }
            }
        }
    }
}
