//! A shape and one point, carried through some transforms one at a time.

mod figure;
mod formula;
mod shadows;
#[cfg(test)]
mod tests;

use glam::{DAffine2, DVec2};

pub use figure::{draw_ghost, draw_own_axes, point_at};
pub use formula::{affine, multiplied};
pub use shadows::Shadows;

use crate::explain::{Fact, Facts, Moment, Setup, Value, ValueMark};
use crate::geometry::{Placed, Pose, rotation};
use crate::lesson::Scene;

/// One of S, R and T.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link {
    Scale(DVec2),
    Rotate(f64),
    Translate(DVec2),
}

impl Link {
    /// In the order that they act.
    pub fn all(pose: Pose) -> [Self; 3] {
        [
            Self::Scale(pose.scale),
            Self::Rotate(pose.rotation % 360.0),
            Self::Translate(pose.position),
        ]
    }

    pub fn undone(self) -> Self {
        match self {
            Self::Scale(by) => Self::Scale(by.recip()),
            Self::Rotate(degrees) => Self::Rotate(-degrees),
            Self::Translate(by) => Self::Translate(-by),
        }
    }

    pub fn letter(self) -> &'static str {
        match self {
            Self::Scale(_) => "S",
            Self::Rotate(_) => "R",
            Self::Translate(_) => "T",
        }
    }

    /// The transform when it is `t` of the way done.
    pub fn partly(self, t: f64) -> DAffine2 {
        match self {
            Self::Scale(by) => {
                // Half-way into a mirror image, a shape would have no size to draw.
                let so_far = DVec2::ONE.lerp(by, t);
                DAffine2::from_scale(so_far.abs().max(DVec2::splat(1e-9)).copysign(so_far))
            }
            Self::Rotate(degrees) => rotation(degrees * t),
            Self::Translate(by) => DAffine2::from_translation(by * t),
        }
    }
}

/// Progress along a chain counts the links done, so 1.5 is half-way through the second.
pub struct Chain<'a> {
    /// Where the shape and the point start.
    pub shape: Placed<'a>,
    pub point: DVec2,
    pub links: Vec<Link>,
    /// Follows each link's letter: "⁻¹", or nothing.
    pub power: &'static str,
}

impl<'a> Chain<'a> {
    /// When each link has a step of its own, from `first_step` on.
    pub fn progress(&self, moment: Moment, first_step: usize) -> f64 {
        (0..self.links.len()).map(|link| moment.reached(first_step + link)).sum()
    }

    pub fn motion(&self, progress: f64) -> DAffine2 {
        let parts = self
            .links
            .iter()
            .enumerate()
            .map(|(index, link)| link.partly((progress - index as f64).clamp(0.0, 1.0)));
        parts.fold(DAffine2::IDENTITY, |so_far, next| next * so_far)
    }

    pub fn shape_at(&self, progress: f64) -> Placed<'a> {
        Placed { transform: self.motion(progress) * self.shape.transform, ..self.shape }
    }

    pub fn point_at(&self, progress: f64) -> DVec2 {
        self.motion(progress).transform_point2(self.point)
    }

    /// The shape before the first link, and after each.
    pub fn stages(&self) -> Vec<Placed<'a>> {
        (0..=self.links.len()).map(|done| self.shape_at(done as f64)).collect()
    }

    pub fn link_name(&self, link: usize) -> String {
        format!("{}{}", self.links[link].letter(), self.power)
    }

    /// "RSP" for a point P after two links.
    pub fn point_name(&self, name: &str, done: usize) -> String {
        (0..done).fold(name.to_owned(), |name, link| self.link_name(link) + &name)
    }

    /// The tag of the point after some links, which is also the name of its fact.
    pub fn point_tag(&self, done: usize) -> &'static str {
        match done.checked_sub(1).map(|link| self.links[link]) {
            None => "start",
            Some(Link::Scale(_)) => "after-s",
            Some(Link::Rotate(_)) => "after-r",
            Some(Link::Translate(_)) => "after-t",
        }
    }

    /// The point at each stage, as facts.
    pub fn facts(&self, facts: &mut Facts) {
        for done in 0..=self.links.len() {
            self.allow_rounding(
                facts.add(self.point_tag(done), self.point_at(done as f64)).seen(ValueMark::Point),
            );
        }
    }

    /// Accepts what comes of multiplying by rounded matrices, one at a time or all as one.
    pub fn allow_rounding(&self, fact: &mut Fact) {
        let stretch =
            |link: &Link| if let Link::Scale(by) = link { by.abs().max_element() } else { 1.0 };
        let growth: f64 = self.links.iter().map(stretch).product();
        let size = |done: usize| self.point_at(done as f64).abs().element_sum() + 1.0;
        fact.rounded_against((0..self.links.len()).map(size).fold(0.0, f64::max) * growth.max(1.0));
    }
}

/// Only without a parent is a body's matrix the TRS of its own sliders.
pub fn stands_alone(scene: &Scene, body: usize) -> bool {
    scene.bodies[body].parent.is_none()
}

/// The pose of the first of the pair.
pub fn pose_of(setup: &Setup) -> Pose {
    setup.scene.bodies[setup.a].pose
}

/// Of the first of the pair, which is a box.
pub fn box_size_of(setup: &Setup) -> DVec2 {
    setup.scene.bodies[setup.a].shape.box_size().expect("the test fits")
}

/// The givens of most questions, under names that do not depend on the body's.
pub fn pose_facts(setup: &Setup, facts: &mut Facts) {
    let pose = pose_of(setup);
    facts.add("position", pose.position);
    facts.add("rotation", Value::Degrees(pose.rotation));
    facts.add("scale", pose.scale);
    facts.add("matrix", pose.matrix());
    facts.add("cos-sin", rotation(pose.rotation).x_axis);
}
