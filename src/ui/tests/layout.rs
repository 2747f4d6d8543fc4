use egui::{Event, Key, Pos2, Rect, Shape, TouchDeviceId, TouchId, TouchPhase, vec2};

use crate::lesson::Answer;
use crate::platform::Headless;

impl Headless {
    pub(super) fn resized(mut self, width: f32, height: f32) -> Self {
        self.size = vec2(width, height);
        self.wait(5);
        self
    }

    pub(super) fn be_touched(&mut self) {
        let (device_id, id, pos) = (TouchDeviceId(0), TouchId(0), Pos2::ZERO);
        for phase in [TouchPhase::Start, TouchPhase::End] {
            self.frame(vec![Event::Touch { device_id, id, phase, pos, force: None }]);
        }
    }

    fn tap_keys(&mut self, keys: &[&str]) {
        for key in keys {
            let mut pad = self.texts().into_iter().rev().skip_while(|text| text.0 != "⌫");
            self.click_at(pad.find(|text| text.0 == *key).unwrap().1.center());
        }
    }

    /// Of the first text on screen that holds these words.
    pub(super) fn type_size(&self, words: &str) -> f32 {
        let size = self.shapes.iter().find_map(|clipped| match &clipped.shape {
            Shape::Text(text) if text.galley.text().contains(words) => {
                Some(text.galley.job.sections[0].format.font_id.size)
            }
            _ => None,
        });
        size.unwrap_or_else(|| panic!("“{words}” is not on screen"))
    }

    /// Whether the last text that holds these words is wholly inside its panel.
    fn has_in_view(&self, words: &str) -> bool {
        let found = self.shapes.iter().rev().find_map(|clipped| match &clipped.shape {
            Shape::Text(text) if text.galley.text().contains(words) => {
                Some(clipped.clip_rect.contains_rect(text.visual_bounding_rect()))
            }
            _ => None,
        });
        found == Some(true)
    }

    /// Each lit row of the listing, and the part of the panel in which it can be seen.
    pub(super) fn lit_rows(&self) -> Vec<(Rect, Rect)> {
        let below = self.find("Copy");
        let rows = self.shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Rect(row) if row.fill == self.app.look.theme.highlight => {
                Some((row.rect, clipped.clip_rect))
            }
            _ => None,
        });
        rows.filter(|(_, seen)| seen.top() > below.y && seen.x_range().contains(below.x)).collect()
    }
}

#[test]
fn the_lit_line_stays_in_view_on_a_low_screen() {
    for (lesson, page) in [("sat", 1), ("gjk", 0)] {
        let mut app = Headless::open(lesson, page).resized(1366.0, 650.0);
        app.key(Key::Home);
        for step in 0..12 {
            let (row, seen) = app.lit_rows()[0];
            assert!(seen.y_range().contains(row.center().y), "{lesson} {step}");
            app.key(Key::ArrowRight);
            app.wait(3);
        }
    }
}

#[test]
fn an_upright_screen_has_the_lesson_under_the_figure() {
    for [width, height] in [[768.0, 1024.0], [390.0, 664.0]] {
        let app = Headless::open("sat", 0).resized(width, height);
        let figure = app.state().viewports.get(0).unwrap().camera().size;
        assert!(figure.x as f32 > 0.95 * app.ctx.screen_rect().width());
        assert!(app.find("Lesson").y > app.place_of(0).y && app.shows("Next"));
    }
}

#[test]
fn a_touch_screen_gets_keys_for_the_answer_and_a_new_try_replaces_the_last() {
    let mut app = Headless::open("circle-circle", 2);
    assert!(!app.shows("⌫"));
    app.be_touched();
    app.tap_keys(&["5"]);
    app.click("Check");
    app.tap_keys(&["1", ".", "7", "⌫", "5"]);
    assert_eq!(app.state().attempt().unwrap().typed(), "1.5");
}

#[test]
fn a_touch_screen_gets_keys_for_a_sliders_value() {
    let mut app = Headless::open("sat", 0);
    app.be_touched();
    app.click("14°");
    app.tap_keys(&["−", "9"]);
    app.frame(vec![Event::Text("0".into())]);
    app.click("Done");
    assert_eq!(app.state().scene().bodies[1].pose.rotation, -90.0);
    assert!(!app.shows("⌫"));
}

#[test]
fn the_verdict_changes_sides_rather_than_hide_a_shape() {
    let mut app = Headless::open("point-disk", 0);
    app.key(Key::End);
    let pane = *app.state().viewports.get(0).unwrap();
    let corner = pane.to_window(pane.camera().to_world(glam::DVec2::ZERO));
    let middle = corner.x + pane.camera().size.x as f32 / 2.0;
    let badge = |app: &Headless| {
        let in_pane = |area: &Rect| (area.center().x - middle).abs() < middle - corner.x;
        let at_top = |area: &Rect| (0.0..40.0).contains(&(area.center().y - corner.y));
        app.texts().into_iter().rfind(|(_, area)| in_pane(area) && at_top(area)).unwrap().1.center()
    };
    let before = badge(&app);
    let from = app.place_of(app.state().selection().body());
    app.point_at(from);
    app.button(from, true);
    app.point_at(before);
    app.wait(1);
    assert!(before.x > middle && badge(&app).x < middle);
}

#[test]
fn a_difference_that_has_left_its_pane_is_framed_afresh() {
    let mut app = Headless::open("gjk", 0);
    let corner = app.state().viewports.get(0).unwrap().to_window(
        app.state().viewports.get(0).unwrap().camera().to_world(glam::dvec2(60.0, 120.0)),
    );
    let before = app.state().viewports.get(1).unwrap().camera();
    app.drag(app.place_of(0), corner);
    app.wait(3);
    let (scene, viewport) = (app.state().scene(), app.state().viewports.get(1).unwrap());
    for a in scene.placed(0).vertices() {
        assert!(scene.placed(1).vertices().iter().all(|&b| viewport.holds(a - b)));
    }
    assert_ne!(viewport.camera(), before);
}

#[test]
fn controls_do_not_jump_back_when_live_numbers_rewrap_the_prose() {
    let mut app = Headless::open("broad-phase", 6).resized(1280.0, 720.0);
    let mut choose = |method: f64| {
        let state = &mut app.app.session.as_mut().unwrap().state;
        state.edit(|scene| _ = scene.settings.insert("method".to_owned(), method));
        app.wait(3);
        app.find("layout").y
    };
    let levels = [1.0, 0.0, 1.0].map(&mut choose);
    assert!(levels[0] < levels[1] && levels[1] == levels[2], "{levels:?}");
}

#[test]
fn a_caption_past_an_early_exit_keeps_its_size() {
    for [width, height] in [[1440.0, 860.0], [1024.0, 768.0], [390.0, 720.0]] {
        let mut app = Headless::open("sat", 1).resized(width, height);
        let (size, pane) =
            (app.type_size("‖e‖"), app.state().viewports.get(0).unwrap().camera().size);
        app.key(Key::End);
        app.key(Key::ArrowDown);
        (0..3).for_each(|_| app.key(Key::ArrowLeft));
        assert!(app.shows("would have stopped"));
        assert_eq!(
            (app.type_size("‖e‖"), app.state().viewports.get(0).unwrap().camera().size),
            (size, pane)
        );
    }
}

#[test]
fn a_long_number_gets_a_wider_field() {
    let app = Headless::open("touching", 5);
    let fields = app.shapes.iter().filter_map(|clipped| match &clipped.shape {
        Shape::Text(text) if text.galley.text() == "1000000.80" => Some((text, clipped.clip_rect)),
        _ => None,
    });
    let (text, seen) = fields.min_by_key(|(_, seen)| seen.width() as u32).unwrap();
    assert_eq!(text.galley.job.sections[0].format.font_id.size, 14.0);
    assert!(seen.width() >= text.galley.size().x);
}

#[test]
fn presenting_on_a_phone_shrinks_nothing_and_keeps_every_tool() {
    let mut app = Headless::open("sat", 0).resized(390.0, 720.0);
    let zoom = app.app.zoom();
    app.click("Present");
    assert!(app.app.presenter.is_some() && app.app.zoom() == zoom);
    assert!(app.shows("Ask the class") && app.shows("Can light get through?"));
    app.click("¶");
    assert!(
        app.state().viewports.get(0).unwrap().camera().size.x as f32
            > 0.95 * app.ctx.screen_rect().width()
    );
}

#[test]
fn a_phone_shows_the_result_of_a_prediction() {
    let mut app = Headless::open("sat", 4).resized(390.0, 720.0);
    let attempt = app.app.session.as_mut().unwrap().state.attempt_mut().unwrap();
    attempt.submit(Answer::Choice("1".to_owned()));
    app.wait(5);
    assert!(app.has_in_view("✗") && app.has_in_view("First gap"));
}

#[test]
fn a_phone_shows_the_keypad_and_what_a_try_comes_to() {
    let mut app = Headless::open("sat", 5).resized(390.0, 720.0);
    app.be_touched();
    app.wait(3);
    assert!(app.has_in_view("⌫") && app.has_in_view("Cast a shadow"));
    app.tap_keys(&["9"]);
    app.click("Check");
    assert!(app.has_in_view("⌫") && app.has_in_view("Not yet"));
}

#[test]
fn text_that_is_cut_off_points_to_the_rest() {
    let mut app = Headless::open("sat", 0);
    for height in (560..800).step_by(10) {
        app = app.resized(390.0, height as f32);
        assert!(app.has_in_view("turn?") || app.shows("More"), "{height}");
    }
}
