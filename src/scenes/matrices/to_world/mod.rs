//! A shape's first corner on its way to the world: through S, R and T, in any order.

mod figure;
mod wording;

use glam::{DAffine2, DMat3, DVec2};

use crate::collide::Verdict;
use crate::explain::{
    Control, Explanation, Facts, Mistake, Moment, Outline, Run, SceneContext, SceneKind, Setting,
    Setup, ValueMark, Working,
};
use crate::figure::{Badge, Sketch};
use crate::geometry::{Placed, Pose};
use crate::lesson::Scene;
use crate::scenes::common::chain::{Chain, Link, affine, pose_facts, pose_of, stands_alone};
use crate::taught::to_world::{
    APPLY_IN_ORDER, Step, StepName, TO_WORLD, TURN_AND_MOVE, rotating, scaling, sines_of_one_sign,
    translate_first, translating,
};
use crate::taught::{Recording, Silent};
use crate::words::Role;

/// Each names the product, so its last letter acts first.
const PRODUCTS: &[&str] = &["trs", "tsr", "rts", "rst", "str", "srt"];
const PRODUCT: Setting =
    Setting { id: "product", default: 0.0, control: Control::Choice(PRODUCTS) };

pub static KIND: SceneKind = SceneKind {
    views: &["three-matrices", "two-matrices", "any-order"],
    settings: &[PRODUCT],
    heeds: |setup, _| setup.view == "any-order",
    mistakes: &[
        Mistake { id: translate_first::ID, fact: "world", probe: None },
        Mistake { id: sines_of_one_sign::ID, fact: "world", probe: None },
    ],
    ..SceneKind::new("to-world", fits, run)
};

fn fits(scene: &Scene, a: usize, _: usize) -> bool {
    stands_alone(scene, a) && scene.bodies[a].shape.is_polygonal()
}

struct Journey {
    recording: Recording<Step>,
    /// The corner, as the algorithm was given it.
    corner: DVec2,
    links: Vec<Link>,
    product: DMat3,
    world: DVec2,
}

/// Indices into S, R, T, in the order that a product applies them.
fn order_of(product: &str) -> [usize; 3] {
    [2, 1, 0]
        .map(|place| "srt".find(&product[place..=place]).expect("a product is made of s, r and t"))
}

fn matrices(pose: Pose, order: [usize; 3]) -> [DMat3; 3] {
    let all = [scaling(pose.scale), rotating(pose.rotation), translating(pose.position)];
    order.map(|link| all[link])
}

fn reordered(corner: DVec2, pose: Pose, product: &str) -> DVec2 {
    let [first, second, third] = matrices(pose, order_of(product));
    APPLY_IN_ORDER.with(None)(corner, first, second, third, &mut Silent)
}

/// The shape as it starts. With only R and T on show, it starts at its full size.
fn at_home(setup: &Setup) -> Placed<'_> {
    let scale = if setup.view == "two-matrices" { pose_of(setup).scale } else { DVec2::ONE };
    Placed { shape: &setup.scene.bodies[setup.a].shape, transform: DAffine2::from_scale(scale) }
}

fn run(setup: &Setup) -> Box<dyn Run> {
    let (pose, corner) = (pose_of(setup), at_home(setup).vertices()[0]);
    let mut links = Link::all(pose).to_vec();
    let (Pose { position, rotation, scale }, mistake) = (pose, setup.mistake_id());
    let (world, recording) = match setup.view {
        "two-matrices" => {
            links.remove(0);
            TURN_AND_MOVE.record(mistake, |run, trace| run(corner, position, rotation, trace))
        }
        "any-order" => {
            let order = order_of(PRODUCTS[setup.setting(PRODUCT.id) as usize]);
            let [first, second, third] = matrices(pose, order);
            links = order.map(|link| links[link]).to_vec();
            APPLY_IN_ORDER.record(mistake, |run, trace| run(corner, first, second, third, trace))
        }
        _ => TO_WORLD.record(mistake, |run, trace| run(corner, position, rotation, scale, trace)),
    };
    let Some(&Step::Product(product)) = recording.steps.last() else {
        unreachable!("every form ends with its product")
    };
    Box::new(Journey { recording, corner, links, product, world })
}

impl Journey {
    /// The step of the first matrix.
    fn first_link(&self) -> usize {
        self.recording.find(StepName::First)
    }

    fn chain<'a>(&self, setup: &'a Setup) -> Chain<'a> {
        Chain { shape: at_home(setup), point: self.corner, links: self.links.clone(), power: "" }
    }

    /// The shape where the product puts it.
    fn result<'a>(&self, setup: &'a Setup) -> Placed<'a> {
        let home = at_home(setup);
        Placed { transform: affine(self.product) * home.transform, ..home }
    }

    /// How far the farthest corner is from where TRS puts it.
    fn apart(&self, setup: &Setup) -> f64 {
        let pairs = self.result(setup).vertices().into_iter().zip(setup.placed()[0].vertices());
        pairs.map(|(here, usual)| here.distance(usual)).fold(0.0, f64::max)
    }

    /// "TRS".
    fn product_name(&self) -> String {
        self.links.iter().rev().map(|link| link.letter()).collect()
    }

    fn is_reordered(&self, setup: &Setup) -> bool {
        setup.view == "any-order" && self.product_name() != "TRS"
    }
}

fn corner_name(setup: &Setup) -> &'static str {
    if setup.view == "two-matrices" { "A" } else { "P" }
}

impl Run for Journey {
    fn verdict(&self) -> Option<Verdict> {
        None
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::of(&self.recording)
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        let (chain, pose, corner) = (self.chain(setup), pose_of(setup), self.corner);
        let left_to_do = if self.links.len() == 3 { pose } else { pose.scaled(DVec2::ONE) };
        pose_facts(setup, facts);
        chain.facts(facts);
        facts.add("product-matrix", affine(self.product));
        facts.add("moved", pose.position.length());
        facts.add("apart", self.apart(setup));
        let places = [
            ("world", self.world),
            ("world-unturned", reordered(corner, left_to_do.turned(0.0), "trs")),
            ("world-clockwise", reordered(corner, left_to_do.turned(-pose.rotation), "trs")),
        ];
        let orders = PRODUCTS
            .iter()
            .map(|product| (format!("world-{product}"), reordered(corner, left_to_do, product)));
        for (name, place) in
            places.map(|(name, place)| (name.to_owned(), place)).into_iter().chain(orders)
        {
            chain.allow_rounding(facts.add(name, place).seen(ValueMark::Point));
        }
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        self.explanation(context, step)
    }

    fn working(&self, context: SceneContext<'_>, _: usize) -> Working {
        self.table(context)
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        self.draw_journey(context, moment, sketch);
    }

    fn draw_given(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        self.draw_start(context, sketch);
    }

    fn badges(&self, context: SceneContext<'_>) -> Vec<Badge> {
        let is_resized = at_home(&context).transform != DAffine2::IDENTITY;
        let note = || Badge {
            text: say!(context.words, "world-resized"),
            role: Role::Muted,
            is_note: true,
        };
        is_resized.then(note).into_iter().collect()
    }

    fn draw_as_mistake(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        sketch.ghost(self.result(&context), Role::Wrong);
    }
}
