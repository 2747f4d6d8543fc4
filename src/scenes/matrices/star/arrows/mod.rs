//! The red and the blue arrow: by subtracting their ends, or directly with w = 0.

mod figure;
mod wording;

use glam::{DAffine2, DVec2};

use super::given::{Given, TIPS};
use crate::collide::{self, Verdict};
use crate::explain::{
    Control, Explanation, Facts, Moment, Outline, Run, SceneContext, Setting, Setup, Value,
    ValueMark, Working,
};
use crate::figure::{Badge, Sketch};
use crate::geometry::{Pose, Shape};
use crate::scenes::common::chain::pose_of;
use crate::scenes::common::shell::Flight;
use crate::taught::direction::{
    ARROWS_BY_ENDS, ARROWS_DIRECTLY, DIRECTION_TO_WORLD, Step, w_is_one,
};
use crate::taught::{Recording, Silent};
use crate::words::Role;

pub const W: Setting =
    Setting { id: "w", default: 0.0, control: Control::Choice(&["zero", "one"]) };

pub struct Arrows {
    given: Given,
    recording: Recording<Step>,
    arrows: Vec<DVec2>,
    /// Whether the switch, or a hunt, has put the faulty copy in.
    is_faulty: bool,
    /// A shell from the red tip, if there is a second body to fire at.
    flight: Option<Flight>,
}

impl Arrows {
    pub fn new(setup: &Setup) -> Self {
        let given @ Given { m, star } = Given::of(setup);
        let is_faulty = setup.view == "directly"
            && (setup.setting(W.id) == 1.0 || setup.mistake_id() == Some(w_is_one::ID));
        let (arrows, recording) = if setup.view == "by-ends" {
            ARROWS_BY_ENDS.record(None, |run, trace| run(m, star.o, &given.tips(), trace))
        } else {
            record_directly(given, pose_of(setup), is_faulty.then_some(w_is_one::ID))
        };
        let target = setup.placed()[1];
        let hits = |at: DVec2| {
            collide::verdict(
                &Shape::Point,
                DAffine2::from_translation(at),
                target.shape,
                target.transform,
            )
            .is_collision()
        };
        let flight = (setup.a != setup.b)
            .then(|| Flight::new(setup, m.transform_point2(star.a), arrows[0], hits));
        Self { given, recording, arrows, is_faulty, flight }
    }
}

fn record_directly(
    given: Given,
    pose: Pose,
    mistake: Option<&str>,
) -> (Vec<DVec2>, Recording<Step>) {
    let (arrows, mut recording) = ARROWS_DIRECTLY.record(mistake, |run, trace| {
        run(given.star.o, &given.tips(), pose.position, pose.rotation, pose.scale, trace)
    });
    // Once the red arrow has shown the way, the blue one takes a single step.
    let mut is_red_done = false;
    recording.retain(|step| {
        let is_product = matches!(step, Step::Multiplied(..));
        is_red_done |= is_product;
        is_product || !is_red_done
    });
    (arrows, recording)
}

impl Run for Arrows {
    fn verdict(&self) -> Option<Verdict> {
        None
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::of(&self.recording).listing_mistake(self.is_faulty.then_some(w_is_one::ID))
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        self.given.facts(setup, facts);
        let from_centre = ValueMark::Arrow { from: self.given.centre() };
        let (Pose { position, rotation, scale }, to_world) =
            (pose_of(setup), DIRECTION_TO_WORLD.with(None));
        let right = (self.given.tips())
            .map(|tip| to_world(tip - self.given.star.o, position, rotation, scale, &mut Silent));
        for (which, tip) in TIPS.iter().enumerate() {
            let size = self.given.tips()[which].abs().element_sum();
            facts
                .add(tip.arrow, self.arrows[which])
                .role(tip.role)
                .seen(from_centre)
                .rounded_against(size);
            facts.add(format!("{}-reversed", tip.arrow), -right[which]).rounded_against(size);
        }
        facts.add("struck", Value::yes_or_no(self.clock_stop().is_some()));
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        self.explanation(context, step)
    }

    fn working(&self, context: SceneContext<'_>, _: usize) -> Working {
        self.table(context)
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        self.draw_steps(context, moment, sketch);
    }

    fn draw_given(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        self.draw_question(context, sketch);
    }

    fn badges(&self, context: SceneContext<'_>) -> Vec<Badge> {
        let id = if pose_of(&context).position == DVec2::ZERO {
            "star-fault-hidden"
        } else {
            "star-fault-shows"
        };
        let fault = self.is_faulty.then(|| context.warning(say!(context.words, id)));
        let hit = self.clock_stop().map(|_| Badge {
            text: say!(context.words, "star-struck"),
            role: Role::Overlap,
            is_note: false,
        });
        hit.into_iter().chain(fault).collect()
    }

    fn clock_stop(&self) -> Option<f64> {
        self.flight?.hit_time
    }
}
