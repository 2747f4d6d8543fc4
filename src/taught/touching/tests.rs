use super::listing::hits_wall;
use crate::geometry::TOLERANCE;
use crate::taught::Silent;

#[test]
fn only_a_tolerance_finds_every_contact_on_paper() {
    let hits = |x, width, wall| <[bool; 3]>::from(hits_wall(x, width, wall, &mut Silent));
    assert_eq!(hits(0.1, 0.7, 0.8), [false, false, true]);
    assert_eq!(hits(0.3, 0.7, 1.0), [false, true, true]);
    assert_eq!(hits(0.25, 0.75, 1.0), [false, true, true]);
    assert_eq!(hits(2.2, 0.7, 2.9), [true, true, true]);
    assert_eq!(hits(1_000_000.1, 0.7, 1_000_000.8), [false, false, true]);
    // The lesson gives the tolerance as ten billionths.
    assert_eq!([0.9e-8, 1.1e-8].map(|gap| hits(0.0, 1.0, 1.0 + gap)[2]), [true, false]);
}

#[test]
fn its_tolerance_is_that_of_every_verdict() {
    let is_hit = |gap: f64| hits_wall(0.0, 0.0, gap, &mut Silent).2;
    assert!(is_hit(TOLERANCE) && !is_hit(TOLERANCE.next_up()));
}
