//! Two panes for a test in a shape's own coordinates: the world, where a copy of the scene is
//! taken back by T⁻¹, R⁻¹ and S⁻¹, and the shape at home, where only the point arrives.

use glam::{DAffine2, DMat3, DVec2};

use super::chain::{
    Chain, Link, Shadows, affine, draw_ghost, draw_own_axes, multiplied, point_at, pose_facts,
    pose_of, stands_alone,
};
use crate::explain::{Facts, SceneContext, Setup, ValueMark};
use crate::figure::{Axis, Badge, LabelStyle, Lane, Sketch};
use crate::geometry::{Placed, Pose, unit_vector};
use crate::lesson::Scene;
use crate::taught::Silent;
use crate::taught::obb::{inverse_in_same_order, to_local};
use crate::words::{Rich, Role, Words};

pub const PANES: usize = 2;
pub const WORLD: usize = 0;
/// The view whose world has no copy, and so need not reach to the origin.
pub const CLOSE_UP: &str = "close-up";
/// The progress of a finished undo.
pub const DONE: f64 = 3.0;
/// From the shapes to an axis, in screen points.
const CLEARANCE: f64 = 26.0;
/// The same on the sides where the shape has its handles.
const PAST_HANDLES: f64 = 50.0;
/// Kept free above the probe, in screen points.
const BADGE_ROOM: f64 = 60.0;
/// A scale below this brings up the note on why it cannot be zero.
const NEARLY_FLAT: f64 = 0.25;

pub fn takes_point(scene: &Scene, shape: usize, point: usize) -> bool {
    shape != point && stands_alone(scene, shape) && scene.bodies[point].shape.is_point()
}

/// The first of the pair, and the probe that is tested against it.
pub struct Undo<'a> {
    setup: &'a Setup,
    pub chain: Chain<'a>,
    probe: Placed<'a>,
}

impl<'a> Undo<'a> {
    pub fn new(setup: &'a Setup, probe: Placed<'a>) -> Self {
        let links = Link::all(pose_of(setup)).into_iter().rev().map(Link::undone).collect();
        Self {
            setup,
            chain: Chain { shape: setup.placed()[0], point: probe.origin(), links, power: "⁻¹" },
            probe,
        }
    }

    /// The shape in its own coordinates.
    pub fn home(&self) -> Placed<'a> {
        Placed { transform: DAffine2::IDENTITY, ..self.chain.shape }
    }

    fn probe_at(&self, progress: f64) -> Placed<'a> {
        Placed { transform: self.chain.motion(progress) * self.probe.transform, ..self.probe }
    }

    fn probe_name(&self) -> &str {
        &self.setup.scene.bodies[self.setup.b].name
    }

    /// "M⁻¹P", in the probe's colour.
    pub fn local_name(&self) -> Rich {
        rich!["M⁻¹", self.probe_name()].role(Role::Shape(self.setup.b)).bold().tag("local")
    }

    /// M⁻¹ times the point, written out.
    pub fn formula(&self, context: SceneContext<'_>, inverse: DMat3, local: DVec2) -> Rich {
        let result = context
            .words
            .column(local.extend(1.0))
            .role(Role::Shape(context.b))
            .bold()
            .tag("local");
        rich![
            self.local_name(),
            " = ",
            multiplied(context.words, inverse, self.chain.point.extend(1.0), result)
        ]
    }

    pub fn inverse(&self) -> DMat3 {
        self.chain.motion(DONE).into()
    }

    /// `local` is what the algorithm made of the point. The other places are common slips.
    pub fn facts(&self, local: DVec2, facts: &mut Facts) {
        let (Pose { position, rotation, scale }, point) = (pose_of(self.setup), self.chain.point);
        pose_facts(self.setup, facts);
        self.chain.facts(facts);
        facts.add("inverse", affine(self.inverse()));
        let places = [
            ("local", local),
            (
                "local-in-same-order",
                inverse_in_same_order::to_local(point, position, rotation, scale, &mut Silent),
            ),
            ("local-turned-on", to_local(point, position, -rotation, scale, &mut Silent)),
            ("local-scaled-on", to_local(point, position, rotation, scale.recip(), &mut Silent)),
        ];
        for (name, place) in places {
            self.chain.allow_rounding(
                facts.add(name, place).role(Role::Shape(self.setup.b)).seen(ValueMark::Point),
            );
        }
    }

    /// The world, but for the probe. The way that its copy has come has the opacity `trail`.
    pub fn draw_world(
        &self,
        context: SceneContext<'_>,
        progress: f64,
        trail: f64,
        sketch: &mut Sketch,
    ) {
        let (shape, of_shape) = (self.chain.shape, context.roles()[0]);
        self.draw_shape(context, sketch);
        sketch.draggable(shape, context.a);
        context.draw_bystanders(sketch, &[context.a, context.b]);
        if context.view != CLOSE_UP {
            self.draw_copy(context, progress, trail, sketch);
        }
        let shadows = self.own_axes(context.words, sketch);
        shadows.cast(sketch, shape, of_shape, Lane::Near);
        self.cast_probe(shadows, self.probe, "start", sketch);
    }

    /// The copy on its way to the origin.
    fn draw_copy(&self, context: SceneContext<'_>, progress: f64, trail: f64, sketch: &mut Sketch) {
        let [of_shape, of_probe] = context.roles();
        sketch.faded(trail, |sketch| self.chain.draw_trail(sketch, progress, [of_shape, of_probe]));
        sketch.faded((3.0 * progress).min(1.0), |sketch| {
            draw_ghost(sketch, self.chain.shape_at(progress), of_shape);
            sketch.ghost(self.probe_at(progress), of_probe);
            sketch
                .dot(self.chain.point_at(progress))
                .role(of_probe)
                .size(3.0)
                .tag(self.tag_at(progress));
        });
        sketch.faded(progress + 1.0 - DONE, |sketch| {
            self.name_home(context, sketch);
            let at = self.chain.point_at(DONE);
            let label = sketch.label(at, at + DVec2::X * sketch.point, self.local_name());
            label.role(of_probe).size(13.0).style(LabelStyle::Note).tag("local");
        });
    }

    fn draw_shape(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        let (name, role) = (&context.scene.bodies[context.a].name, context.roles()[0]);
        sketch.title = say!(context.words, "undo-world");
        sketch.shape(self.chain.shape, role);
        // A name such as ★ would only repeat the shape.
        if name.chars().any(char::is_alphanumeric) {
            sketch.name(self.chain.shape, name).role(role).size(17.0);
        }
    }

    /// The shape's own x and y in the world: on the same sides as at home, unless the copy is there.
    fn own_axes(&self, words: &Words, sketch: &mut Sketch) -> Shadows {
        let (pose, shape) = (pose_of(self.setup), self.chain.shape);
        let x = unit_vector(pose.rotation);
        let [x, y] = [x * pose.scale.x.signum(), x.perp() * pose.scale.y.signum()];
        let axes = [(x, -y), (y, -x)].map(|(way, usual)| {
            let faces_copy = usual.dot(-pose.position.normalize_or_zero()) > 0.4;
            let (down, room) = if faces_copy { (-usual, PAST_HANDLES) } else { (usual, CLEARANCE) };
            beside(sketch, way, down, [shape, self.probe], room)
        });
        for (axis, name) in axes.iter().zip(["x", "y"]) {
            axis.draw_strip(sketch, words, &say!(words, "shadows-own", coordinate = name).plain());
        }
        Shadows(axes)
    }

    fn cast_probe(&self, shadows: Shadows, probe: Placed<'_>, tag: &str, sketch: &mut Sketch) {
        if probe.shape.is_point() {
            shadows.drop(sketch, probe.origin(), Role::Shape(self.setup.b), tag);
        } else {
            shadows.cast(sketch, probe, Role::Shape(self.setup.b), Lane::Far);
        }
    }

    fn tag_at(&self, progress: f64) -> &'static str {
        if progress == DONE { "local" } else { self.chain.point_tag(progress as usize) }
    }

    /// The shape at home, which never moves, and the probe on its way there.
    pub fn draw_local(
        &self,
        context: SceneContext<'_>,
        progress: f64,
        sketch: &mut Sketch,
    ) -> Shadows {
        let ([of_shape, of_probe], arrived) = (context.roles(), self.probe_at(DONE));
        self.draw_home(context, sketch);
        let (at, tag) = (self.chain.point_at(progress), self.tag_at(progress));
        let name = if progress == DONE {
            self.local_name()
        } else {
            self.chain.point_name(self.probe_name(), progress as usize).into()
        };
        sketch.unframed(|sketch| {
            sketch.shape(self.probe_at(progress), of_probe);
            sketch.dot(at).role(of_probe).size(3.0).tag(tag);
            sketch
                .label(at, at + sketch.up * 9.0 * sketch.point, name)
                .role(of_probe)
                .size(15.0)
                .tag(tag);
        });
        sketch.faded(0.4 * (DONE - progress).min(1.0), |sketch| sketch.ghost(arrived, of_probe));
        if arrived.shape.is_point() {
            sketch.draggable(arrived, context.b).to_world = self.chain.shape.transform;
        }
        let axes = [(DVec2::X, -sketch.up), (DVec2::Y, -DVec2::X)];
        let axes =
            axes.map(|(way, down)| beside(sketch, way, down, [self.home(), arrived], CLEARANCE));
        let shadows = Shadows::on(sketch, context.words, axes);
        shadows.cast(sketch, self.home(), of_shape, Lane::Near);
        sketch.faded(progress + 1.0 - DONE, |sketch| {
            self.cast_probe(shadows, arrived, "local", sketch)
        });
        sketch.watched.push(arrived.origin());
        sketch.keep_in_view(arrived.support(sketch.up) + sketch.up * BADGE_ROOM * sketch.point);
        shadows
    }

    fn draw_home(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        sketch.title = say!(context.words, "undo-local", shape = &context.names()[0]);
        sketch.shape(self.home(), context.roles()[0]);
    }

    /// Either pane, with the probe not yet undone.
    pub fn draw_given(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        if context.pane != WORLD {
            return self.draw_home(context, sketch);
        }
        self.draw_shape(context, sketch);
        context.draw_bystanders(sketch, &[context.a]);
        draw_ghost(sketch, self.home(), context.roles()[0]);
        draw_own_axes(sketch, self.home(), context.roles()[0]);
        self.name_home(context, sketch);
    }

    fn name_home(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        let below = self.home().support(-sketch.up) * DVec2::Y;
        // On the real shape, the name would seem to be that shape's.
        if self.chain.shape.verdict(point_at(below)).is_collision() {
            return;
        }
        sketch
            .label(below, -sketch.up, say!(context.words, "undo-home"))
            .role(Role::Muted)
            .style(LabelStyle::Note);
    }
}

/// An axis that is `wanted` screen points from the shapes: a pane has no room for the usual distance.
fn beside(sketch: &Sketch, way: DVec2, down: DVec2, [a, b]: [Placed<'_>; 2], wanted: f64) -> Axis {
    let shadow_on = |way: DVec2| a.shadow(way).union(b.shadow(way));
    let axis = Axis::lit_along(sketch, way, down, &shadow_on);
    let clearance = (axis.at(0.0).dot(down) - shadow_on(down).max) / sketch.point;
    axis.lowered(wanted - clearance)
}

/// Why no slider reaches a scale of zero, once one comes near it.
pub fn flat_warning(context: SceneContext<'_>) -> Option<Badge> {
    let is_near = pose_of(&context).scale.abs().min_element() < NEARLY_FLAT;
    is_near.then(|| context.warning(say!(context.words, "undo-nearly-flat")))
}
