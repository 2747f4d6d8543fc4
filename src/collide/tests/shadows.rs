//! What the lesson on floats claims.

use crate::collide::touching;
use crate::collide::trace::Silent;

#[test]
fn only_a_tolerance_finds_every_contact_on_paper() {
    let hits = |x, width, wall| touching::hits(x, width, wall, &mut Silent);
    assert_eq!(hits(0.1, 0.7, 0.8), [false, false, true]);
    assert_eq!(hits(0.3, 0.7, 1.0), [false, true, true]);
    assert_eq!(hits(0.25, 0.75, 1.0), [false, true, true]);
    assert_eq!(hits(2.2, 0.7, 2.9), [true, true, true]);
    assert_eq!(hits(1_000_000.1, 0.7, 1_000_000.8), [false, false, true]);
    // The lesson gives the tolerance as ten billionths.
    assert_eq!([0.9e-8, 1.1e-8].map(|gap| hits(0.0, 1.0, 1.0 + gap)[2]), [true, false]);
}
