use super::*;
use crate::collide::Verdict::{self, Overlapping, Separated, Touching};
use crate::geometry::Aabb;
use crate::taught::aabb::widest_gap;
use crate::taught::tests::pairs::{between, for_pairs, point, upright_box};

fn verdict(mistake: Option<&str>, point: DVec2, Aabb { min, max }: Aabb) -> Verdict {
    let (is_hit, run) = POINT_IN_BOX.record(mistake, |run, trace| run(point, min, max, trace));
    Verdict::of(is_hit, widest_gap(&run))
}

#[test]
fn it_agrees_with_the_general_query() {
    for_pairs([point, upright_box], |point, rect, truth| {
        let (point, rect) = (point.placed().origin(), rect.placed().bounds());
        assert_eq!(verdict(None, point, rect), truth, "{point} {rect:?}");
    });
}

#[test]
fn a_point_that_is_a_corner_on_paper_touches() {
    let rect = between([0.0, 0.0], [0.1 + 0.7, 0.1 + 0.2]);
    assert_eq!(verdict(None, dvec2(0.8, 0.3), rect), Touching);
}

#[test]
fn an_x_for_a_y_moves_the_top_edge() {
    let rect = between([0.0, 0.0], [4.0, 2.0]);
    for (y, right, faulty) in
        [(2.0, Touching, Overlapping), (3.0, Separated, Overlapping), (4.0, Separated, Touching)]
    {
        assert_eq!(verdict(None, dvec2(1.0, y), rect), right);
        assert_eq!(verdict(Some(x_for_y::ID), dvec2(1.0, y), rect), faulty);
    }
}
