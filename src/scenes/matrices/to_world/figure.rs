use glam::DVec2;

use super::wording::corner_role;
use super::{Journey, corner_name};
use crate::explain::{Moment, SceneContext};
use crate::figure::{Badge, LabelStyle, Lane, Sketch};
use crate::geometry::Placed;
use crate::scenes::common::chain::{Shadows, draw_own_axes};
use crate::taught::to_world::StepName;
use crate::words::{Rich, Role};

/// Results that are nearer than this print alike.
const SAME_PLACE: f64 = 0.005;

impl Journey {
    pub(super) fn draw_journey(
        &self,
        context: SceneContext<'_>,
        moment: Moment,
        sketch: &mut Sketch,
    ) {
        let (words, chain, usual) = (context.words, self.chain(&context), context.placed()[0]);
        let progress = chain.progress(moment, self.first_link());
        let (shape, corner, done) =
            (chain.shape_at(progress), chain.point_at(progress), progress as usize);
        let is_rival = self.is_reordered(&context);
        let (own, of_corner) = (Role::Shape(context.a), corner_role(&context));
        let role = if is_rival { Role::Shape(context.a + 2) } else { own };

        let name = Rich::from(chain.point_name(corner_name(&context), done));
        let text = if progress.fract() == 0.0 {
            rich![name, " = ", words.vector(corner)]
        } else {
            words.vector(corner)
        };
        draw_corner(sketch, shape, corner, text, of_corner, chain.point_tag(done));
        if is_rival {
            self.draw_rivalry(
                context,
                role,
                moment.reached(self.recording.find(StepName::Third)),
                sketch,
            );
        } else {
            sketch.faded((self.links.len() as f64 - progress).min(1.0), |sketch| {
                sketch.ghost(usual, Role::Muted)
            });
        }
        chain.draw_trail(sketch, progress, [role, of_corner]);
        for earlier in (0..done).filter(|&earlier| {
            chain.point_at(earlier as f64) != chain.point_at(earlier as f64 + 1.0)
        }) {
            let (at, name) =
                (chain.point_at(earlier as f64), chain.point_name(corner_name(&context), earlier));
            let label = sketch.label(at, at - chain.shape_at(earlier as f64).origin(), name);
            label.role(of_corner).style(LabelStyle::Note).tag(chain.point_tag(earlier));
        }
        draw_solid(sketch, shape, role);
        draw_own_axes(sketch, shape, role);
        if shape.origin().length() > 40.0 * sketch.point {
            sketch.dot(DVec2::ZERO).size(4.0).hollow();
            let label = sketch.label(DVec2::ZERO, DVec2::X - sketch.up, words.text("origin"));
            label.size(13.0).style(LabelStyle::Note);
        }
        sketch.draggable(usual, context.a);
        context.draw_bystanders(sketch, &[context.a]);

        let shadows =
            Shadows::on_x_and_y(sketch, context.words, &[chain.stages(), vec![usual]].concat());
        shadows.cast(sketch, shape, role, Lane::Near);
        shadows.read_off(sketch, words, corner, of_corner, chain.point_tag(done));
    }

    /// The usual order's result, for another order to be compared with.
    fn draw_rivalry(
        &self,
        context: SceneContext<'_>,
        rival: Role,
        arrived: f64,
        sketch: &mut Sketch,
    ) {
        let (words, usual, own) = (context.words, context.placed()[0], Role::Shape(context.a));
        draw_solid(sketch, usual, own);
        sketch.dot(usual.vertices()[0]).role(own).size(5.0);
        for (shape, name, role, alpha) in [
            (usual, "TRS".to_owned(), own, 1.0),
            (self.result(&context), self.product_name(), rival, arrived),
        ] {
            let way = (shape.origin() - usual.origin().midpoint(self.result(&context).origin()))
                .normalize_or(sketch.up);
            sketch
                .label(shape.support(way), way, name)
                .role(role)
                .style(LabelStyle::Pill)
                .fade(alpha);
        }
        let (id, role) = if self.apart(&context) < SAME_PLACE {
            ("world-same", Role::Gap)
        } else {
            ("world-different", Role::Overlap)
        };
        sketch.badges.push(Badge { text: say!(words, id), role, is_note: false });
    }

    /// The shape before any matrix, and the place that T will take its origin to.
    pub(super) fn draw_start(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        let (words, home, own) =
            (context.words, self.chain(&context).shape, Role::Shape(context.a));
        let text = rich![corner_name(&context), " = ", words.vector(self.corner)];
        draw_corner(sketch, home, self.corner, text, corner_role(&context), "start");
        draw_solid(sketch, home, own);
        draw_own_axes(sketch, home, own);
        let position = context.placed()[0].origin();
        sketch.arrow(DVec2::ZERO, position).role(Role::Muted).size(1.5).dashed().tag("position");
        sketch
            .label(position, position, rich!["T: ", words.vector(position)])
            .role(Role::Muted)
            .tag("position");
    }
}

fn draw_corner(
    sketch: &mut Sketch,
    shape: Placed<'_>,
    corner: DVec2,
    text: Rich,
    role: Role,
    tag: &str,
) {
    sketch.dot(corner).role(role).size(6.0).tag(tag);
    sketch.label(corner, corner - shape.origin(), text).role(role).size(15.0).tag(tag);
}

/// In a stronger tint than usual, to stand out from its own ghosts.
fn draw_solid(sketch: &mut Sketch, shape: Placed<'_>, role: Role) {
    sketch.shape(shape, role);
    sketch.fill_shape(shape).role(role).fade(0.2);
}
