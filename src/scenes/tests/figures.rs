//! What the figures must not seem to say.

use egui::Rect;
use glam::{DVec2, dvec2};

use crate::explain::Moment;
use crate::figure::{Drawing, Form, LabelStyle, Primitive, Renderer, Sketch, Theme, fonts};
use crate::lesson::{self, Page};
use crate::scenes::SCENE_KINDS;
use crate::words::{Language, Words};

/// The figure's room in a window of 1440 by 860, and in one of 1024 by 768.
const ROOMS: [DVec2; 2] = [dvec2(727.0, 690.0), dvec2(681.0, 590.0)];

fn page(id: &str, number: usize) -> Page {
    let lessons = lesson::catalogue();
    lessons.iter().find(|lesson| lesson.id == id).unwrap().pages[number - 1].clone()
}

/// Every pane of a page, as it ends.
fn panes(page: &Page, words: &Words, room: DVec2) -> Vec<(Sketch, crate::figure::Camera)> {
    let analysis = SCENE_KINDS.analyse(page.scene.clone());
    let (size, end) =
        (room / dvec2(analysis.panes() as f64, 1.0), analysis.step_at(lesson::Start::Last));
    let pane = |pane| {
        let camera = analysis.frame(words, pane, size, page.frame);
        (analysis.sketch(words, pane, &camera, Moment::at(end)), camera)
    };
    (0..analysis.panes()).map(pane).collect()
}

fn labels(sketch: &Sketch) -> impl Iterator<Item = (String, LabelStyle)> {
    sketch.marks.iter().filter(|mark| mark.alpha > 0.0).filter_map(|mark| match &mark.form {
        Form::Label { text, style, .. } => Some((text.plain(), *style)),
        _ => None,
    })
}

#[test]
fn no_figure_piles_its_words_up_or_names_a_false_coordinate_axis() {
    let words = Words::new(Language::ENGLISH);
    let fonts = egui::epaint::text::Fonts::new(1.0, 2048, fonts::definitions(None));
    let renderer = Renderer { theme: &Theme::LIGHT, fonts: &fonts, lit: None };
    let mut faults = Vec::new();
    for lesson in lesson::catalogue() {
        for (index, page) in lesson.pages.iter().enumerate() {
            let mut fault =
                |what: String| faults.push(format!("{} {}: {what}", lesson.id, index + 1));
            for (sketch, camera) in ROOMS.into_iter().flat_map(|room| panes(page, &words, room)) {
                for (text, style) in labels(&sketch) {
                    let is_false_axis = style == LabelStyle::Note && ["x", "y"].contains(&&*text);
                    // A tick in the colour of a hit, or a cross in that of a miss, reads both ways.
                    if is_false_axis || text.contains(['✓', '✗']) {
                        fault(text);
                    }
                }
                let drawing =
                    Drawing::new(&sketch, &camera, renderer, &|value| words.short(value, 9));
                let runs = drawing.primitives.iter().filter_map(|primitive| match primitive {
                    Primitive::Text { run, .. } => Some((run.rect.shrink(2.0), run.galley.text())),
                    _ => None,
                });
                let runs: Vec<(Rect, &str)> = runs.filter(|run| run.0.is_positive()).collect();
                for (index, (rect, text)) in runs.iter().enumerate() {
                    for (_, other) in runs[..index].iter().filter(|run| run.0.intersects(*rect)) {
                        fault(format!("{text} lies on {other}"));
                    }
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn an_axis_that_runs_against_the_grid_says_so() {
    let words = Words::new(Language::ENGLISH);
    let names = |page: &Page| -> Vec<String> {
        let labels = Vec::from_iter(labels(&panes(page, &words, ROOMS[0])[0].0));
        labels.into_iter().map(|label| label.0).filter(|text| text.starts_with("axis")).collect()
    };
    assert_eq!(names(&page("push-out", 7)), ["axis 2"]);
    let mut boxes = page("push-out", 6);
    boxes.scene.bodies[0].pose.position = dvec2(0.3, 2.0);
    assert_eq!(names(&boxes), ["axis 1, along −y"]);
}

#[test]
fn a_hit_ends_on_the_least_overlap_even_when_the_last_axis_is_skipped() {
    let (words, mut scene) = (Words::new(Language::ENGLISH), page("push-out", 6).scene);
    (scene.test, scene.view) = (Some("sat".to_owned()), None);
    let analysis = SCENE_KINDS.analyse(scene);
    let ending = analysis.explain(&words, analysis.outline.count() - 1);
    // A spans 1.6 to 3 and −0.4 to 1; B spans ±2.2 and ±1.8.
    assert_eq!(ending.formula.plain(), "least overlap = min(2.20, 0.60) = 0.60");
    assert!(ending.caption.plain().starts_with("Axis 8 repeats axis 2."));
}

#[test]
fn a_close_up_gives_the_box_half_of_its_pane() {
    let (page, words) = (page("obb", 3), Words::new(Language::ENGLISH));
    let (_, world) = panes(&page, &words, ROOMS[0]).remove(0);
    assert!(page.scene.placed(0).bounds().size().x > 0.5 * world.view().size().x);
}

#[test]
fn only_a_shapes_own_matrix_is_called_m() {
    let words = Words::new(Language::ENGLISH);
    let name = |scene: &lesson::Scene| {
        let working = SCENE_KINDS.analyse(scene.clone()).working(&words, 0);
        working.rows.last().unwrap().label.plain()
    };
    assert_eq!(name(&page("moon", 4).scene), "M′ = RTS");
    let mut scene = page("local-to-world", 5).scene;
    assert_eq!(name(&scene), "M = TR");
    scene.bodies[0].pose.scale.x = 2.0;
    assert_eq!(name(&scene), "M′ = TR");
}

#[test]
fn every_caught_mistake_shows_in_the_figure() {
    use crate::explain::FaultyRun;
    use crate::figure::Sketch;

    let words = Words::new(Language::ENGLISH);
    let mut unseen = Vec::new();
    for page in crate::lesson::catalogue().iter().flat_map(|lesson| &lesson.pages) {
        for hunt in &page.hunts {
            let right = SCENE_KINDS.analyse(page.scene.changed(&hunt.solution));
            let run = FaultyRun::new(&right, right.setup.kind.mistake(&hunt.mistake).unwrap());
            let is_drawn = |pane| {
                let camera = right.frame(&words, pane, glam::dvec2(660.0, 680.0), None);
                let mut sketch = Sketch::new(&camera);
                run.draw(&right, &words, pane, &mut sketch);
                !sketch.marks.is_empty()
            };
            if !(0..right.panes()).any(is_drawn) {
                unseen.push(hunt.mistake.clone());
            }
        }
    }
    assert!(unseen.is_empty(), "{unseen:?}");
}
