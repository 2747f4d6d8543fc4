use super::*;
use crate::collide::Verdict::{self, Overlapping, Separated, Touching};
use crate::taught::tests::pairs::{disk, for_pairs, point};

fn verdict(mistake: Option<&str>, point: DVec2, centre: DVec2, radius: f64) -> Verdict {
    let (is_hit, run) =
        POINT_IN_DISK.record(mistake, |run, trace| run(point, centre, radius, trace));
    let [.., Step::Compared { gap }] = run.steps[..] else { panic!("{run:?}") };
    Verdict::of(is_hit, gap)
}

#[test]
fn it_agrees_with_the_general_query() {
    for_pairs([point, disk], |point, disk, truth| {
        let (point, disk) = (point.placed().origin(), disk.placed().as_circle().unwrap());
        assert_eq!(verdict(None, point, disk.centre, disk.radius), truth, "{point} {disk:?}");
    });
}

#[test]
fn a_gap_as_wide_as_the_tolerance_is_never_an_overlap() {
    for radius in (1..100).map(|tenths| f64::from(tenths) / 10.0) {
        let point = dvec2(radius + crate::geometry::TOLERANCE, 0.0);
        assert_eq!(verdict(None, point, DVec2::ZERO, radius), Touching, "{radius}");
    }
}

#[test]
fn a_forgotten_root_shrinks_large_disks_and_swells_small_ones() {
    for (radius, x, right, faulty) in [
        (4.0, 3.0, Overlapping, Separated),
        (0.25, 0.4, Separated, Overlapping),
        (1.0, 1.0, Touching, Touching),
    ] {
        assert_eq!(verdict(None, dvec2(x, 0.0), DVec2::ZERO, radius), right);
        assert_eq!(verdict(Some(root_forgotten::ID), dvec2(x, 0.0), DVec2::ZERO, radius), faulty);
    }
}
