#[rustfmt::skip]
pub(super) mod listing;
mod side;
#[cfg(test)]
mod tests;

use glam::{DVec2, dvec2};

pub use self::listing::Step;
pub use self::side::Side;
use super::gjk::Corner;
use crate::collide::{Contact, Verdict};
use crate::geometry::Placed;

algorithm! {
    pub static EPA_PUSH = epa_push(a: Placed<'_>, b: Placed<'_>) -> Option<DVec2>;
    example:
        [dvec2(0.0, 0.0), dvec2(2.0, 0.0), dvec2(2.0, 2.0), dvec2(0.0, 2.0)],
        [dvec2(1.5, 1.0), dvec2(4.0, 0.0), dvec2(4.0, 2.0)];
    prints: "The shortest move that frees a";
    cases: |random| (random.centred(), random.centred());
}

/// A push too short to count means a touch.
pub fn contact(push: Option<DVec2>) -> Contact {
    push.map_or(Contact::SEPARATED, |push| Contact::new(Verdict::of(true, push.length()), push))
}

/// The polytope, counter-clockwise, as it stands after some steps.
pub fn polytope_after(steps: &[Step]) -> Vec<Corner> {
    let mut polytope = Vec::new();
    for step in steps {
        match *step {
            Step::Start(simplex) => {
                let points = listing::first_polytope(simplex.points());
                polytope = simplex.ordered_as(&points).corners().to_vec();
            }
            Step::Grown { index, corner } => polytope.insert(index, corner),
            _ => {}
        }
    }
    polytope
}
