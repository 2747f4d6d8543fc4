//! Whole bodies, and the answer for each pair of them.

use glam::DVec2;

use crate::collide::Verdict;
use crate::collide::query::{body_distance, body_verdict};
use crate::geometry::Placed;
use crate::lesson::Scene;
use crate::taught::compound::{self, Hit};

/// A root with everything attached to it. The root comes first.
pub struct Whole<'a> {
    pub names: Vec<&'a str>,
    pub parts: Vec<Placed<'a>>,
}

impl<'a> Whole<'a> {
    pub fn name(&self) -> &'a str {
        self.names[0]
    }
}

/// The answer for two whole bodies.
pub struct Pair<'a> {
    pub a: &'a Whole<'a>,
    pub b: &'a Whole<'a>,
    pub verdict: Verdict,
    pub distance: f64,
    pub mtv: Option<DVec2>,
    /// `None` unless a body has several parts.
    pub hits: Option<Vec<Hit>>,
}

pub fn whole_bodies(scene: &Scene) -> Vec<Whole<'_>> {
    let roots = (0..scene.bodies.len()).filter(|&body| scene.bodies[body].parent.is_none());
    let whole = |root| Whole {
        names: scene.parts(root).map(|part| scene.bodies[part].name.as_str()).collect(),
        parts: scene.parts(root).map(|part| scene.placed(part)).collect(),
    };
    roots.map(whole).collect()
}

pub fn pairs<'a>(bodies: &'a [Whole<'a>]) -> Vec<Pair<'a>> {
    let with_later = |(index, a)| bodies[index + 1..].iter().map(move |b| solve(a, b));
    bodies.iter().enumerate().flat_map(with_later).collect()
}

fn solve<'a>(a: &'a Whole<'a>, b: &'a Whole<'a>) -> Pair<'a> {
    let (verdict, mtv, hits) = match (&a.parts[..], &b.parts[..]) {
        ([a], [b]) => {
            let contact = a.contact(*b);
            (contact.verdict, contact.mtv, None)
        }
        (a, b) => (body_verdict(a, b), None, Some(compound::hits(a, b))),
    };
    let distance = if verdict.is_collision() { 0.0 } else { body_distance(&a.parts, &b.parts) };
    Pair { a, b, verdict, distance, mtv, hits }
}
