use super::*;
use crate::collide::Verdict::{self, Overlapping, Separated, Touching};
use crate::geometry::Circle;
use crate::taught::tests::pairs::{disk, for_pairs};

/// With the root, and squared.
fn verdicts(mistake: Option<&str>, a: Circle, b: Circle) -> [Verdict; 2] {
    [&CIRCLES_HIT_WITH_ROOT, &CIRCLES_HIT].map(|algorithm| {
        let (is_hit, run) = algorithm
            .record(mistake, |run, trace| run(a.centre, a.radius, b.centre, b.radius, trace));
        let [.., Step::Compared { gap } | Step::SquaresCompared { gap }] = run.steps[..] else {
            panic!("{run:?}")
        };
        Verdict::of(is_hit, gap)
    })
}

#[test]
fn both_forms_agree_with_the_general_query() {
    for_pairs([disk, disk], |a, b, truth| {
        let [a, b] = [a, b].map(|disk| disk.placed().as_circle().unwrap());
        assert_eq!(verdicts(None, a, b), [truth; 2], "{a:?} {b:?}");
    });
}

#[test]
fn adding_the_squared_radii_misses_shallow_hits() {
    let at = |x: f64| Circle { centre: dvec2(x, 0.0), radius: 1.0 };
    for (x, right, faulty) in
        [(0.0, Overlapping, Overlapping), (1.8, Overlapping, Separated), (2.0, Touching, Separated)]
    {
        assert_eq!(verdicts(None, at(0.0), at(x)), [right; 2]);
        assert_eq!(verdicts(Some(squares_added::ID), at(0.0), at(x))[1], faulty);
    }
}
