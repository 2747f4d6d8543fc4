use glam::{DVec2, dvec2};

use super::listing::{self, Step};
use super::piece::Piece;
use super::{not_cut, one_gap_is_enough};

pub const LETTER_L: [DVec2; 6] = [
    dvec2(0.0, 0.0),
    dvec2(4.0, 0.0),
    dvec2(4.0, 1.0),
    dvec2(1.0, 1.0),
    dvec2(1.0, 4.0),
    dvec2(0.0, 4.0),
];
/// Inside the hull of that one, and clear of the shape.
const IN_THE_NOTCH: [DVec2; 3] = [dvec2(1.5, 1.5), dvec2(2.5, 1.5), dvec2(1.5, 2.5)];

algorithm! {
    pub static PIECES_HIT = pieces_hit(a: &Piece, b: &Piece) -> bool;
    mistakes: not_cut, one_gap_is_enough;
    example: LETTER_L, IN_THE_NOTCH;
    prints: "The shapes hit, piece by piece";
    cases: super::super::tests::arrowhead_and_triangle;
}

algorithm! {
    pub static HULLS_HIT = hulls_hit(a: &Piece, b: &Piece) -> bool;
    example: LETTER_L, IN_THE_NOTCH;
    prints: "Their convex hulls hit";
    cases: super::super::tests::arrowhead_and_triangle;
}
