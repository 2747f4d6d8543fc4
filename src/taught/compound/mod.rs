#[rustfmt::skip]
pub(super) mod listing;
#[cfg(test)]
mod tests;

use glam::{DAffine2, DMat3, dvec2};

use self::listing::PartShape;
pub use self::listing::{BodyPart, Step};
pub use super::generated::compound::*;
use super::to_world::translating;
use super::{Silent, ToValue, Value};
use crate::collide::Verdict;
use crate::geometry::{Aabb, Placed};

algorithm! {
    pub static PARTS_THAT_HIT =
        parts_that_hit(a: &[BodyPart<Placed>], b: &[BodyPart<Placed>]) -> Vec<(usize, usize)>;
    mistakes: child_times_parent;
    example: [square_at(1.0, None), square_at(2.0, Some(0))], [square_at(3.5, None)];
    prints: "Parts that hit, as (of a, of b)";
    cases: |random| {
        let mut part = |parent: Option<usize>| {
            // The app's parts borrow their shapes, and a case has nowhere else to keep them.
            let shape = Box::leak(Box::new(random.shape()));
            let shape = Placed { shape, transform: DAffine2::IDENTITY };
            BodyPart { shape, local: random.matrix(), parent }
        };
        (vec![part(None), part(Some(0)), part(Some(1))], vec![part(None), part(Some(0))])
    };
}

fn square_at(x: f64, parent: Option<usize>) -> BodyPart<impl ToValue> {
    let shape = Aabb { min: dvec2(0.0, 0.0), max: dvec2(1.0, 1.0) }.corners();
    BodyPart { shape, local: translating(dvec2(x, 0.0)), parent }
}

impl PartShape for Placed<'_> {
    fn transformed(&self, m: DMat3) -> Self {
        Placed { transform: DAffine2::from_mat3(m) * self.transform, ..*self }
    }

    fn meets(&self, other: &Self) -> bool {
        self.verdict(*other).is_collision()
    }
}

impl<S: ToValue> ToValue for BodyPart<S> {
    fn to_value(&self) -> Value {
        let fields = vec![
            ("shape", self.shape.to_value()),
            ("local", self.local.to_value()),
            ("parent", self.parent.to_value()),
        ];
        Value::Record("BodyPart", fields)
    }
}

/// A part of one body that meets a part of another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub a: usize,
    pub b: usize,
    /// On these two parts alone.
    pub verdict: Verdict,
}

impl Hit {
    /// Tells touches from overlaps among the pairs that the algorithm found.
    pub fn among(pairs: &[(usize, usize)], a: &[Placed], b: &[Placed]) -> Vec<Self> {
        pairs.iter().map(|&(i, j)| Self { a: i, b: j, verdict: a[i].verdict(b[j]) }).collect()
    }
}

/// For parts that are in the world already.
pub fn hits<'a>(a: &[Placed<'a>], b: &[Placed<'a>]) -> Vec<Hit> {
    let part = |&shape: &Placed<'a>| BodyPart { shape, local: DMat3::IDENTITY, parent: None };
    let [parts_a, parts_b] = [a, b].map(|body| body.iter().map(part).collect::<Vec<_>>());
    Hit::among(&listing::parts_that_hit(&parts_a, &parts_b, &mut Silent), a, b)
}
