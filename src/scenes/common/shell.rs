//! The flying shell: a point fired at constant velocity, which stops when it hits.
//!
//! [`Flight`] says where it is. The `draw_` functions are only its picture, and need no flight.

use glam::{DAffine2, DVec2, dvec2};

use crate::explain::{Control, SceneContext, Setting, Setup};
use crate::figure::{Area, Grip, Layer, Sketch};
use crate::geometry::{Placed, Shape, unit_vector};
use crate::words::Role;

pub const AIM: Setting = Setting { id: "aim", default: 0.0, control: Control::Angle };
pub const CLOCK: Setting =
    Setting { id: "flight", default: 0.0, control: Control::Clock { seconds: 3.0 } };

/// In world units a second.
const SPEED: f64 = 5.0;
/// As in a game, the shell moves in small hops and is tested after each.
const HOPS_A_SECOND: f64 = 240.0;

/// A shell at the time that [`CLOCK`] shows.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub start: DVec2,
    /// A unit vector.
    pub direction: DVec2,
    /// The point to test.
    pub position: DVec2,
    /// When it hit, if it has by now: the answer to `Run::clock_stop`.
    pub hit_time: Option<f64>,
}

impl Flight {
    /// From any place in any direction. `hits` is the lesson's own test of a point.
    pub fn new(
        setup: &Setup,
        start: DVec2,
        direction: DVec2,
        hits: impl Fn(DVec2) -> bool,
    ) -> Self {
        let direction = direction.normalize_or(DVec2::X);
        // A clock stopped at a hop must still count that hop, whatever the rounding.
        let hops = (setup.setting(CLOCK.id) * HOPS_A_SECOND + 1e-6) as u32;
        let time = |hop: u32| f64::from(hop) / HOPS_A_SECOND;
        let place = |hop: u32| start + direction * SPEED * time(hop);
        let hit = (0..=hops).find(|&hop| hits(place(hop)));
        Self { start, direction, position: place(hit.unwrap_or(hops)), hit_time: hit.map(time) }
    }

    /// From a point body, along [`AIM`].
    pub fn aimed(setup: &Setup, body: usize, hits: impl Fn(DVec2) -> bool) -> Self {
        Self::new(
            setup,
            setup.scene.placed(body).origin(),
            unit_vector(setup.setting(AIM.id)),
            hits,
        )
    }

    pub fn has_left(&self) -> bool {
        self.position != self.start
    }

    pub fn flown(&self) -> f64 {
        self.start.distance(self.position)
    }

    /// The shell as a point shape, where it is now.
    pub fn placed(&self) -> Placed<'static> {
        Placed { shape: &Shape::Point, transform: DAffine2::from_translation(self.position) }
    }

    /// For a drag on the shell, or on the ring that it has left at its start.
    pub fn grip(&self, body: usize, from: DVec2) -> Grip {
        if self.has_left() { Grip::Catch { body, clock: CLOCK.id, from } } else { Grip::Move(body) }
    }

    /// Every body of the scene, with `shell` as this flight.
    pub fn draw_bodies(&self, context: SceneContext<'_>, shell: usize, sketch: &mut Sketch) {
        context.draw_bodies_by(sketch, |sketch, body| {
            if body == shell {
                self.draw_body(context, body, sketch)
            } else {
                sketch.body(&context.scene, body)
            }
        });
    }

    /// The shell with its trail, and a burst if it has flown into something.
    pub fn draw(&self, sketch: &mut Sketch, role: Role) {
        draw_trail(sketch, self.start, self.position, role);
        if self.has_left() && self.hit_time.is_some() {
            draw_burst(sketch, self.position);
        }
        draw_shell(sketch, self.position, self.direction, role);
    }

    /// Draws the point body of an [`aimed`](Self::aimed) flight, in place of `Sketch::body`.
    /// It is a plain point until the scene sets the aim or the clock, and then a shell with a knob.
    pub fn draw_body(&self, context: SceneContext<'_>, body: usize, sketch: &mut Sketch) {
        if !self.has_left() && !context.scene.settings.contains_key(AIM.id) {
            return sketch.body(&context.scene, body);
        }
        let (role, placed) = (Role::Shape(body), context.scene.placed(body));
        let knob = self.start + self.direction * 64.0 * sketch.point;
        sketch.line([self.start, knob]).role(role).size(1.2).dashed();
        sketch.knob(knob, Grip::Dial { setting: AIM.id, centre: self.start }, role);
        self.draw(sketch, role);
        if self.has_left() {
            sketch.ghost(placed, role);
            sketch.handle(self.grip(body, self.start), Area::Near(self.start));
        }
        let casing = outline(sketch, self.position, self.direction, &CASING);
        for area in [Area::Inside(casing), Area::Near(self.position)] {
            sketch.handle(self.grip(body, self.position), area);
        }
        let mut named = placed;
        named.transform.translation = self.position + sketch.up * 5.0 * sketch.point;
        sketch.name(named, &context.scene.bodies[body].name).role(role);
    }
}

/// Half of each part, in screen points: how far behind the nose, and how far from the middle.
const CASING: [[f64; 2]; 7] =
    [[0.0, 0.0], [4.0, 3.0], [9.0, 5.3], [15.0, 6.9], [21.0, 7.5], [37.0, 7.5], [43.0, 5.0]];
const BAND: [[f64; 2]; 2] = [[22.0, 7.5], [27.0, 7.5]];
const FINS: [[f64; 2]; 3] = [[33.0, 7.0], [42.0, 13.0], [46.0, 13.0]];
pub const LENGTH: f64 = 46.0;

/// A part and its mirror image, as one convex polygon.
fn outline(sketch: &Sketch, nose: DVec2, direction: DVec2, half: &[[f64; 2]]) -> Vec<DVec2> {
    let left = half.iter().map(|&[behind, aside]| dvec2(-behind, aside));
    let right =
        left.clone().rev().filter(|point| point.y > 0.0).map(|point| dvec2(point.x, -point.y));
    left.chain(right).map(|point| nose + direction.rotate(point) * sketch.point).collect()
}

/// The same size at any zoom, since it stands for a point: the one at its nose.
pub fn draw_shell(sketch: &mut Sketch, nose: DVec2, direction: DVec2, role: Role) {
    let direction = direction.normalize_or(DVec2::X);
    // Labels keep clear of dots but not of fills, so some dots lie hidden under the casing.
    for behind in [16.0, 26.0, 36.0] {
        sketch.dot(nose - direction * behind * sketch.point).role(role).size(6.5);
    }
    for (part, role) in [(&FINS[..], Role::Muted), (&CASING, role), (&BAND, Role::Light)] {
        sketch.fill(outline(sketch, nose, direction, part)).role(role).layer(Layer::Accent);
    }
    sketch.dot(nose).role(role).size(3.5).hollow();
}

/// The path so far, and a streak that tapers away behind the shell.
pub fn draw_trail(sketch: &mut Sketch, start: DVec2, nose: DVec2, role: Role) {
    let Some(direction) = (nose - start).try_normalize() else { return };
    sketch.line([start, nose]).role(role).size(1.5).fade(0.6);
    let flown = start.distance(nose) / sketch.point;
    for (length, width) in [(130.0, 6.0), (85.0, 4.5), (55.0, 3.0)] {
        let streak = [[LENGTH, width], [LENGTH + flown.min(length), 0.0]];
        sketch
            .fill(outline(sketch, nose, direction, &streak))
            .role(Role::Light)
            .fade(0.4)
            .layer(Layer::Guide)
            .unframed();
    }
}

/// The flash of a hit.
pub fn draw_burst(sketch: &mut Sketch, at: DVec2) {
    const SPIKES: usize = 10;
    let spike = |index: usize| {
        let (angle, length) = (360.0 * index as f64 / SPIKES as f64, [24.0, 16.0][index % 2]);
        let corners = [(0.0, 0.0), (-18.0, 9.0), (0.0, length), (18.0, 9.0)];
        corners
            .map(|(aside, reach)| at + unit_vector(angle + aside + 9.0) * reach * sketch.point)
            .to_vec()
    };
    sketch.fill_pieces((0..SPIKES).map(spike).collect()).role(Role::Light).layer(Layer::Guide);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::Scene;
    use crate::scenes::SCENE_KINDS;

    /// Fired from the origin at a wall that starts at x = 5.
    fn flight_at(time: f64, direction: DVec2) -> Flight {
        let scene = Scene { settings: [(CLOCK.id.to_owned(), time)].into(), ..Scene::default() };
        let setup = Setup {
            kind: &crate::scenes::distances::point_disk::KIND,
            ..SCENE_KINDS.set_up(scene)
        };
        Flight::new(&setup, DVec2::ZERO, direction, |point| point.x >= 5.0)
    }

    #[test]
    fn it_flies_at_constant_velocity_until_it_hits() {
        let state = |flight: Flight| (flight.position, flight.hit_time);
        assert_eq!(state(flight_at(0.5, DVec2::X * 3.0)), (dvec2(2.5, 0.0), None));
        assert_eq!(state(flight_at(3.0, DVec2::X)), (dvec2(5.0, 0.0), Some(1.0)));
        assert_eq!(state(flight_at(3.0, DVec2::Y)), (dvec2(0.0, 15.0), None));
    }

    #[test]
    fn a_clock_stopped_at_the_hit_still_shows_the_hit() {
        for direction in (0..70).map(|degrees| unit_vector(degrees.into())) {
            let stop = flight_at(3.0, direction).hit_time.unwrap();
            assert_eq!(flight_at(stop, direction).hit_time, Some(stop));
        }
    }
}
