use glam::{DVec2, dvec2};

use super::algorithms::LETTER_L;
use super::listing::pieces_hit;
use super::piece::Piece;
use super::{Findings, not_cut, one_gap_is_enough};
use crate::collide::Verdict;
use crate::geometry::samples::{Dice, Sample, for_seeds};
use crate::geometry::{Pose, Shape, unit_vector};
use crate::taught::Silent;
use crate::taught::tests::{Argument, Random, awkward};

impl<'a> Argument<'a, &'a Piece<'a>> for Shape {
    fn pass(&'a self) -> &'a Piece<'a> {
        Box::leak(Box::new(Piece::whole(self.pass())))
    }
}

/// An arrowhead can be cut in only one way, so every language has the app's pieces.
pub fn arrowhead_and_triangle(random: &mut Random) -> (Shape, Shape) {
    let (turn, at) = (unit_vector(random.degrees()), random.point());
    let arrowhead = [dvec2(3.0, 0.0), dvec2(-3.0, 3.0), dvec2(1.0, 0.0), dvec2(-3.0, -3.0)];
    let triangle = [at, at + DVec2::X, at + DVec2::Y];
    let turned = arrowhead.map(|corner| turn.rotate(corner));
    (Shape::polygon(turned).unwrap(), Shape::polygon(triangle).unwrap())
}

#[test]
fn piece_against_piece_agrees() {
    let on_grid = |dice: &mut Dice| {
        let shape = Shape::Polygon(dice.grid_polygon(5, 15));
        let shape = if dice.below(3) == 0 { Shape::Point } else { shape };
        Sample::new(shape, Pose::at(dice.grid_point(4)))
    };
    for_seeds(1000, |dice| {
        let make = dice.pick(&[Dice::any, on_grid]);
        let (a, b) = awkward::pair(dice, make);
        let found = Findings::of_pieces([a.placed(), b.placed()], None).verdict;
        assert_eq!(found, a.placed().verdict(b.placed()), "{a:?} {b:?}");
    });
}

/// Grid polygons have straight corners, and corners that lie on a cut.
#[test]
fn the_listings_own_cutting_gives_the_true_verdict() {
    for_seeds(300, |dice| {
        let turn = dice.pick(&[0.0, 0.0, 30.0, 77.0]);
        let shape = Shape::Polygon(dice.grid_polygon(5, 15));
        let a = Sample::new(shape, Pose::default().turned(turn));
        let at = a.transform.transform_point2(dice.grid_point(5) + dice.point(1.0));
        let b = Sample::polygon([[0.0, 0.0], [0.1, 0.0], [0.0, 0.1]]).moved(at);
        let is_hit = pieces_hit(&a.placed().corners(), &b.placed().corners(), &mut Silent);
        assert_eq!(is_hit, a.placed().verdict(b.placed()).is_collision(), "{a:?} {b:?}");
    });
}

#[test]
fn a_polygon_of_one_corner_needs_no_cutting() {
    let is_hit = |at: DVec2| pieces_hit(&LETTER_L.to_vec(), &vec![at], &mut Silent);
    assert_eq!([dvec2(0.5, 0.5), dvec2(2.0, 2.0)].map(is_hit), [true, false]);
}

#[test]
fn each_mistake_goes_wrong_in_its_own_case() {
    let letter = Sample::polygon(LETTER_L.map(<[f64; 2]>::from));
    let verdicts = |at: DVec2| {
        let ball = Sample::new(Shape::circle(0.3).unwrap(), Pose::at(at));
        [None, Some(not_cut::ID), Some(one_gap_is_enough::ID)]
            .map(|mistake| Findings::of_pieces([letter.placed(), ball.placed()], mistake).verdict)
            .map(Verdict::is_collision)
    };
    assert_eq!(verdicts(dvec2(2.0, 2.0)), [false, true, false]);
    assert_eq!(verdicts(dvec2(3.5, 0.5)), [true, true, false]);
}

#[test]
fn it_ends_whatever_the_transform() {
    for_seeds(500, |dice| {
        Findings::of_pieces(awkward::nonsense(dice).each_ref().map(Sample::placed), None);
    });
}
