//! The three broad phases on a crowd of up to 10,000, which one body of the scene joins.

mod crowd;
mod plot;

use glam::DVec2;

use super::method::{METHOD, Method, Score};
use super::{cells_under, draw_grid};
use crate::collide::Verdict;
use crate::collide::broad;
use crate::explain::{
    Control, Explanation, Facts, Moment, Outline, Run, SceneContext, SceneKind, Setting, Setup,
    Working,
};
use crate::figure::{Axis, Badge, Lane, Layer, Sketch};
use crate::geometry::{Aabb, Placed};
use crate::taught::Recording;
use crate::taught::two_phases::{
    COLLISIONS_BY_ALL_PAIRS, COLLISIONS_BY_GRID, COLLISIONS_BY_SWEEP, Step, StepName,
};
use crate::words::{Rich, Role};

const COUNT: Setting = Setting {
    id: "count",
    default: 500.0,
    control: Control::Slider { min: 10.0, max: 10_000.0, step: 10.0 },
};
const SEED: Setting = Setting {
    id: "seed",
    default: 1.0,
    control: Control::Slider { min: 1.0, max: 20.0, step: 1.0 },
};

pub static KIND: SceneKind = SceneKind {
    settings: &[METHOD, COUNT, SEED],
    vertices: true,
    ellipses: true,
    ..SceneKind::new("race", |_, _, _| true, run)
};

/// The shadows of more bodies would be one smear.
const MOST_SHADOWS: usize = 60;

struct Race {
    method: Method,
    seed: u64,
    /// Body 0 is the scene's own, so that body 1 is the first of these.
    crowd: Vec<Placed<'static>>,
    /// Whether each body is tested against the scene's own, and whether it collides with any.
    is_partner: Vec<bool>,
    collides: Vec<bool>,
    recording: Recording<Step>,
    score: Score,
}

fn run(setup: &Setup) -> Box<dyn Run> {
    let (method, seed) = (Method::of(setup), setup.setting(SEED.id) as u64);
    let count = setup.setting(COUNT.id) as usize;
    let (crowd, grid) = (crowd::bodies(seed, count - 1), crowd::grid(count));
    let bodies = [&setup.placed()[..1], &crowd].concat();
    let boxes: Vec<Aabb> = bodies.iter().map(broad::box_of).collect();
    let runner = if method == Method::AllPairs { Method::Grid } else { method };
    let (mut is_partner, mut made) = (vec![method != runner; count], 0);
    let on_test = |[a, b]: [usize; 2]| {
        made += 1;
        if a == 0 {
            is_partner[b] = true;
        }
    };
    let found = runner.pairs(&boxes, grid, on_test);
    let tests = Method::ALL.map(|one| if one == runner { made } else { one.tests(&boxes, grid) });
    let (candidates, collisions) = (found.len(), broad::narrow_phase(&bodies, found));
    let mut collides = vec![false; count];
    collisions.iter().flatten().for_each(|&body| collides[body] = true);
    let score = Score { bodies: count, tests, candidates, collisions: collisions.len() };
    Box::new(Race { method, seed, crowd, is_partner, collides, recording: phases(method), score })
}

/// The listings are too slow for a crowd in every frame. Their steps are the same for any bodies.
fn phases(method: Method) -> Recording<Step> {
    let (_, recording) = match method {
        Method::AllPairs => COLLISIONS_BY_ALL_PAIRS.record(None, |run, trace| run(&[], trace)),
        Method::Sweep => COLLISIONS_BY_SWEEP.record(None, |run, trace| run(&[], trace)),
        Method::Grid => COLLISIONS_BY_GRID.record(None, |run, trace| run(&[], 1.0, trace)),
    };
    Recording { variables: Vec::new(), ..recording }
}

/// With fewer corners the smaller it looks.
fn rough_contour(body: Placed<'_>, sketch: &Sketch) -> Vec<DVec2> {
    let Some(radius) = body.shape.disk_radius() else { return sketch.contour(body) };
    let spoke = body.transform.x_axis * radius;
    let corners = (4.5 * (spoke.length() / sketch.point).sqrt()).clamp(5.0, 48.0).round();
    let turn = DVec2::from_angle(std::f64::consts::TAU / corners);
    let spokes = std::iter::successors(Some(spoke), |spoke| Some(turn.rotate(*spoke)));
    spokes.take(corners as usize).map(|spoke| body.origin() + spoke).collect()
}

impl Race {
    /// Those of the crowd that are in view and are chosen by their number.
    fn chosen(
        &self,
        view: Aabb,
        choose: impl Fn(usize) -> bool,
    ) -> impl Iterator<Item = Placed<'_>> {
        let view = view.grown(crowd::grid(self.score.bodies).side);
        let numbered = (1..).zip(self.crowd.iter().copied());
        numbered
            .filter(move |(number, body)| choose(*number) && view.contains(body.origin()))
            .map(|(_, body)| body)
    }

    /// A whole group is one mark, which keeps thousands of bodies cheap.
    fn draw_group(
        &self,
        choose: impl Fn(usize) -> bool,
        role: Role,
        alpha: f64,
        sketch: &mut Sketch,
    ) {
        let pieces = self.chosen(sketch.view, choose).map(|body| rough_contour(body, sketch));
        sketch.fill_pieces(pieces.collect()).role(role).fade(alpha).layer(Layer::Grid).unframed();
    }

    /// The field, the scene's bodies, and the shadows on x.
    fn draw_field(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        let (own, role) = (context.placed()[0], context.roles()[0]);
        sketch.grid = false;
        sketch.outline(crowd::FIELD.corners()).role(Role::Muted).size(1.0).fade(0.5);
        for body in 0..context.scene.bodies.len() {
            let alpha = if body == context.a { 1.0 } else { 0.25 };
            sketch.faded(alpha, |sketch| sketch.body(&context.scene, body));
        }
        let corners = crowd::FIELD.union(own.bounds()).corners();
        let axis = Axis::beside_points(sketch, DVec2::X, &corners);
        axis.draw_strip(sketch, context.words, "x");
        axis.shadow(sketch, own, role, Lane::Near, 1.0);
        for body in self.crowd.iter().filter(|_| self.crowd.len() <= MOST_SHADOWS) {
            axis.bar(sketch, body.bounds().x(), Lane::Far).role(Role::Muted).fade(0.3);
        }
    }
}

impl Run for Race {
    fn verdict(&self) -> Option<Verdict> {
        None
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::of(&self.recording)
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        self.score.facts(setup, facts);
        let partners = self.is_partner[1..].iter().filter(|is_partner| **is_partner).count();
        facts.add("partners", partners).role(setup.roles()[0]);
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let (words, score, [a, _]) = (context.words, &self.score, context.names());
        let count = |number: usize, tag: &str| words.count(number).bold().tag(tag);
        let candidates = count(score.candidates, "candidates");
        let (id, formula): (String, Rich) = match self.recording.steps[step] {
            Step::Boxes => {
                let boxes = score.bodies;
                let product = rich![words.count(boxes), " × ", words.count(boxes - 1), " / 2 = "];
                let pairs = count(score.tests[Method::AllPairs as usize], "tests-all");
                ("race-boxes".into(), rich!["n × (n − 1) / 2 = ", product, pairs])
            }
            Step::Candidates => {
                let id = self.method.id();
                let tests = count(score.tests[self.method as usize], &format!("tests-{id}"));
                let formula = say!(words, "race-broad-formula", tests = tests, pairs = candidates);
                (format!("race-{id}"), formula)
            }
            Step::Collisions => {
                let found = count(score.collisions, "collisions").role(Role::Overlap);
                let formula = say!(words, "race-narrow-formula", tests = candidates, pairs = found);
                ("race-narrow".into(), formula)
            }
        };
        Explanation { caption: say!(words, id, a = a), formula }
    }

    fn working(&self, context: SceneContext<'_>, _: usize) -> Working {
        let table = Working::new(context.words.text("broad-title"), self.score.rows(context));
        Working { plot_height: plot::HEIGHT, ..table }
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        self.draw_field(context, sketch);
        let (own, grid) = (context.placed()[0].bounds(), crowd::grid(self.score.bodies));
        let [boxed, broad, narrow] = [StepName::Boxes, StepName::Candidates, StepName::Collisions]
            .map(|name| self.recording.find(name));
        if moment.step == boxed {
            let boxes =
                self.chosen(sketch.view, |_| true).map(|body| body.bounds().corners().to_vec());
            let boxes = sketch.fill_pieces(boxes.collect()).role(Role::Light);
            boxes.fade(0.45).layer(Layer::Grid).unframed();
        }
        sketch.outline(own.corners()).role(context.roles()[0]).size(1.0);
        sketch.faded(moment.reached(broad), |sketch| {
            let strip = Aabb {
                min: own.min.with_y(crowd::FIELD.min.y),
                max: own.max.with_y(crowd::FIELD.max.y),
            };
            let searched = match self.method {
                Method::AllPairs => crowd::FIELD.corners(),
                Method::Sweep => strip.corners(),
                Method::Grid => cells_under(grid, own),
            };
            sketch.fill(searched).role(Role::Light).fade(0.25).layer(Layer::Shadow).unframed();
            if self.method == Method::Grid {
                sketch.faded(0.3, |sketch| draw_grid(grid, sketch));
            }
        });
        let is_partner = |body: usize| moment.step >= broad && self.is_partner[body];
        let collides = |body: usize| moment.step >= narrow && self.collides[body];
        self.draw_group(|body| !is_partner(body) && !collides(body), Role::Muted, 0.4, sketch);
        self.draw_group(
            |body| is_partner(body) && !collides(body),
            context.roles()[0],
            0.9,
            sketch,
        );
        self.draw_group(collides, Role::Overlap, 0.4 + 0.4 * moment.reached(narrow), sketch);
    }

    fn draw_given(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        self.draw_field(context, sketch);
        self.draw_group(|_| true, Role::Muted, 0.4, sketch);
    }

    fn badges(&self, context: SceneContext<'_>) -> Vec<Badge> {
        let note =
            Badge { text: say!(context.words, "race-counted"), role: Role::Muted, is_note: true };
        let note = (self.method == Method::AllPairs).then_some(note);
        [self.score.badge(context)].into_iter().chain(note).collect()
    }

    fn plot(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        plot::draw(context, self.seed, &self.score, sketch);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Pose;
    use crate::geometry::Shape;
    use crate::lesson::{Body, Scene};
    use crate::scenes::SCENE_KINDS;
    use crate::taught::broad_phase::{self, ALL_PAIRS, Bounds};

    fn counts(method: usize, count: usize, at: DVec2) -> [usize; 4] {
        let shape = Shape::circle(1.0).unwrap();
        let body = Body { name: "A".into(), shape, pose: Pose::at(at), parent: None };
        let settings = [(METHOD.id, method), (COUNT.id, count)];
        let settings = settings.map(|(id, value)| (id.to_owned(), value as f64)).into();
        let scene =
            Scene { bodies: vec![body], test: Some("race".into()), settings, ..Scene::default() };
        let analysis = SCENE_KINDS.analyse(scene);
        ["tests", "partners", "candidates", "collisions"]
            .map(|name| analysis.fact(name).unwrap().value.number().unwrap() as usize)
    }

    #[test]
    fn the_count_for_all_pairs_is_what_running_it_would_give() {
        let own = Shape::circle(1.0).unwrap();
        let own = Placed { shape: &own, transform: Pose::default().matrix() };
        let bodies = [vec![own], crowd::bodies(1, 299)].concat();
        let boxes: Vec<Bounds> = bodies.iter().map(|body| broad::box_of(body).into()).collect();
        let (pairs, run) = ALL_PAIRS.record(None, |run, trace| run(&boxes, trace));
        let tested = run.steps.iter().filter_map(|step| match step {
            broad_phase::Step::Tested { pair, .. } => Some(pair),
            _ => None,
        });
        let partners = tested.clone().filter(|pair| pair[0] == 0).count();
        assert_eq!(counts(0, 300, DVec2::ZERO)[..3], [tested.count(), partners, pairs.len()]);
    }

    #[test]
    fn at_ten_thousand_the_methods_differ_only_in_their_work() {
        for at in [DVec2::ZERO, DVec2::new(10.5, 0.0), DVec2::splat(1e6)] {
            let [all, sweep, grid] = [0, 1, 2].map(|method| counts(method, 10_000, at));
            assert_eq!(all[0], 49_995_000);
            assert!(sweep[0] < all[0] / 50 && grid[0] < sweep[0] / 10, "{sweep:?} {grid:?}");
            assert!(all[2..] == sweep[2..] && all[2..] == grid[2..] && all[3] > 1000);
        }
    }
}
