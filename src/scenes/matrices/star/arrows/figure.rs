//! The two arrows on their way to the world, and what w = 1 adds to them.

use glam::DVec2;

use super::Arrows;
use crate::explain::{Moment, SceneContext};
use crate::figure::{LabelStyle, Lane, Sketch};
use crate::scenes::common::chain::{Chain, Link, pose_of};
use crate::scenes::matrices::star::figure::{Arrow, axes_beside};
use crate::scenes::matrices::star::given::{Given, TIPS, at_home};
use crate::taught::direction::{Step, StepName};
use crate::words::{Rich, Role};

impl Arrows {
    pub(super) fn draw_steps(
        &self,
        context: SceneContext<'_>,
        moment: Moment,
        sketch: &mut Sketch,
    ) {
        self.draw_ends(context, moment, sketch);
        self.given.draw_star(context, sketch);
        let axes = axes_beside(context, &[0, 1].map(|which| self.arrow(which).tip()), sketch);
        for (which, lane) in [Lane::Near, Lane::Far].into_iter().enumerate() {
            let t = self.reached(moment, |step| matches!(step, Step::Difference(arrow, _) | Step::Multiplied(arrow, _) if *arrow == which));
            if t > 0.0 {
                self.carried(context, which, t).draw(sketch);
                self.arrow(which).cast(sketch, context.words, axes, lane, t);
            }
            if self.is_faulty {
                sketch.faded(t, |sketch| self.draw_fault(context, which, sketch));
            }
        }
        match self.flight {
            Some(flight) => sketch.unframed(|sketch| flight.draw(sketch, Role::Red)),
            None => {
                let grown = moment.reached(self.recording.find(StepName::Local));
                // It gives way to the star in the world, as that comes over it.
                let apart = self.given.centre().length() / self.given.star.a.length();
                sketch.faded(apart - 1.0, |sketch| self.draw_home(context, grown, sketch));
            }
        }
    }

    pub(super) fn draw_question(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        self.draw_home(context, 1.0, sketch);
        let centre = self.given.centre();
        if context.view == "by-ends" {
            self.given.draw_star(context, sketch);
            self.draw_ends(context, Moment::at(self.recording.steps.len()), sketch);
        } else {
            sketch.dot(centre).size(7.5);
            sketch.dot(centre).role(Role::Light).size(6.0);
            sketch.label(centre, DVec2::ONE, Rich::from("O′")).size(15.0).tag("o");
        }
    }

    /// How far the step that `is_it` picks out has come. One that this view lacks is long done.
    fn reached(&self, moment: Moment, is_it: impl Fn(&Step) -> bool) -> f64 {
        self.recording.steps.iter().position(is_it).map_or(1.0, |step| moment.reached(step))
    }

    fn arrow(&self, which: usize) -> Arrow {
        Arrow {
            from: self.given.centre(),
            vector: self.arrows[which],
            role: TIPS[which].role,
            tag: TIPS[which].arrow,
        }
    }

    /// O, A and B in the world, each with the path that brought it.
    fn draw_ends(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        let (Given { m, star }, centre) = (self.given, self.given.centre());
        let tip = |which: usize| {
            let arrived =
                self.reached(moment, |step| matches!(step, Step::Tip(tip, _) if *tip == which));
            (self.given.tips()[which], TIPS[which].name, TIPS[which].role, TIPS[which].tag, arrived)
        };
        let of_centre = (
            star.o,
            "O",
            Role::Ink,
            "o",
            self.reached(moment, |step| matches!(step, Step::Centre(_))),
        );
        for (local, name, role, tag, arrived) in [tip(0), tip(1), of_centre] {
            let world = m.transform_point2(local);
            let between_arrows =
                -(self.arrows[0].normalize_or_zero() + self.arrows[1].normalize_or_zero());
            let outwards = if local == star.o { between_arrows + 1e-9 } else { world - centre };
            let mut text = rich![name, "′"];
            if context.view == "by-ends" && arrived > 0.0 {
                sketch
                    .line([local, local.lerp(world, arrived)])
                    .role(role)
                    .size(1.2)
                    .dashed()
                    .fade(0.55)
                    .tag(tag);
                sketch.dot(local.lerp(world, arrived)).role(role).tag(tag);
                text = if local == star.o {
                    text
                } else {
                    rich![text, " = ", context.words.vector(world)]
                };
            }
            sketch.label(world, outwards, text).role(role).size(15.0).tag(tag);
        }
    }

    /// The star that the arrows come from, with their names and, once worked out, the arrows.
    fn draw_home(&self, context: SceneContext<'_>, grown: f64, sketch: &mut Sketch) {
        self.given.draw_home(context, sketch);
        sketch.label(DVec2::ZERO, DVec2::X, "O").style(LabelStyle::Name).size(15.0);
        for (tip, local) in TIPS.iter().zip(self.given.tips()) {
            let tag = format!("{}-local", tip.tag);
            sketch
                .label(local, local, tip.name)
                .role(tip.role)
                .style(LabelStyle::Name)
                .size(15.0)
                .tag(tag.as_str());
            sketch
                .arrow(DVec2::ZERO, local * grown)
                .role(tip.role)
                .fade(0.8 * grown)
                .tag(tag.as_str());
        }
    }

    /// An arrow on its way: S and R act on it while it is carried over to the centre.
    fn carried(&self, context: SceneContext<'_>, which: usize, t: f64) -> Arrow {
        let (pose, whole) = (pose_of(&context), self.arrow(which));
        if context.view == "by-ends" || self.flight.is_some() {
            return Arrow { vector: whole.vector * t, ..whole };
        }
        let links = Link::all(pose)[..if self.is_faulty { 3 } else { 2 }].to_vec();
        let chain =
            Chain { shape: at_home(&context), point: self.given.tips()[which], links, power: "" };
        Arrow {
            from: whole.from * t,
            vector: chain.point_at(t * chain.links.len() as f64),
            ..whole
        }
    }

    /// What w = 1 has added to an arrow.
    fn draw_fault(&self, context: SceneContext<'_>, which: usize, sketch: &mut Sketch) {
        let (arrow, tip) =
            (self.arrow(which), self.given.m.transform_point2(self.given.tips()[which]));
        if tip.distance(arrow.tip()) > 12.0 * sketch.point {
            sketch.arrow(arrow.from, tip).role(arrow.role).size(1.5).dashed().fade(0.7);
            sketch.arrow(tip, arrow.tip()).role(Role::Muted).size(1.5).dashed().tag("position");
            let text = rich!["+ ", context.words.vector(pose_of(&context).position)];
            sketch
                .label(tip.midpoint(arrow.tip()), tip - arrow.from, text)
                .role(Role::Muted)
                .style(LabelStyle::Note)
                .tag("position");
        }
    }
}
