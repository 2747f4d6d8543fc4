//! Makes exact touching easy to reach.

use glam::DVec2;

use crate::collide::{self, Verdict};
use crate::lesson::Scene;

/// The scene with a body moved the shortest way until it touches the other of the pair, if that
/// is no farther than `reach`.
pub fn to_touching(scene: &Scene, body: usize, reach: f64) -> Option<Scene> {
    let other = match scene.pair {
        [a, b] if a != b && body == a => b,
        [a, b] if a != b && body == b => a,
        _ => return None,
    };
    let mut scene = scene.clone();
    // The direction is only an estimate, so the first move can fall just short.
    for _ in 0..4 {
        let way = way_to_touch(&scene, body, other, reach)?;
        if way == DVec2::ZERO {
            return Some(scene);
        }
        let way = scene.parent_transform(body).inverse().transform_vector2(way);
        let position = &mut scene.bodies[body].pose.position;
        *position = ((*position + way) * 1e10).round() / 1e10;
    }
    None
}

fn way_to_touch(scene: &Scene, body: usize, other: usize, reach: f64) -> Option<DVec2> {
    let (a, b) = (scene.placed(body), scene.placed(other));
    let contact = collide::contact(a.shape, a.transform, b.shape, b.transform);
    match contact.verdict {
        Verdict::Touching => Some(DVec2::ZERO),
        Verdict::Overlapping => contact.mtv.filter(|way| way.length() <= reach),
        Verdict::Separated => {
            let distance = |shift: DVec2| {
                let moved = glam::DAffine2::from_translation(shift) * a.transform;
                collide::distance(a.shape, moved, b.shape, b.transform)
            };
            let gap = Some(distance(DVec2::ZERO)).filter(|gap| *gap <= reach)?;
            let slope =
                DVec2::AXES.map(|axis| distance(-axis * gap / 64.0) - distance(axis * gap / 64.0));
            Some(DVec2::from(slope).try_normalize()? * gap)
        }
    }
}
