//! Making shapes and pages.

use egui::Key;
use glam::{DVec2, dvec2};

use crate::explain::audit;
use crate::lesson::{Lesson, Start};
use crate::platform::Headless;
use crate::scenes::SCENE_KINDS;
use crate::words::Language;

impl Headless {
    fn names(&self) -> Vec<&str> {
        self.state().scene().bodies.iter().map(|body| body.name.as_str()).collect()
    }

    /// What Save would write.
    pub(super) fn written(&self) -> Lesson {
        Lesson::parse("", self.app.author.document.as_ref().unwrap().text()).unwrap()
    }

    pub(super) fn add_page(&mut self, title: &str, text: &str) {
        self.click("Add as a page…");
        self.enter(title);
        self.paste(text);
        self.click("Done");
    }

    fn click_world(&mut self, corners: &[DVec2]) {
        corners.iter().for_each(|&corner| self.click_at(self.on_screen(corner)));
    }
}

#[test]
fn a_new_shape_is_clear_of_the_others_and_gets_a_test_that_fits() {
    let mut app = Headless::open("sandbox", 0);
    assert_eq!(app.state().analysis().setup.kind.id, "sat");
    app.click("Circle");
    assert_eq!(app.names(), ["A", "B", "C"]);
    assert_eq!(app.state().analysis().setup.kind.id, "circle-polygon");
    assert_eq!(app.state().analysis().run.verdict().unwrap().id(), "separated");
    assert_eq!(app.written().scene, *app.state().scene());
}

#[test]
fn shapes_are_duplicated_renamed_and_deleted_down_to_one() {
    let mut app = Headless::open("sandbox", 0);
    app.command(Key::D);
    assert_eq!(app.state().scene().bodies[2].shape, app.state().scene().bodies[1].shape);
    let row = app.find("❐");
    app.click_at(row - egui::vec2(80.0, 0.0));
    app.command(Key::A);
    app.paste("A");
    assert_eq!(app.names(), ["A", "B", "C"]);
    app.enter(" Štít ");
    app.command(Key::D);
    assert_eq!(app.names(), ["A", "B", "Štít", "Štít 2"]);
    (0..5).for_each(|_| app.key(Key::Delete));
    assert_eq!(app.names(), ["A"]);
    app.command(Key::Z);
    assert_eq!(app.written().scene.bodies.len(), 2);
}

#[test]
fn a_compound_body_is_copied_and_deleted_whole() {
    let mut app = Headless::open("compound", 0);
    app.click("File");
    app.click("Copy this scene to the sandbox");
    let (scene, root) = (app.state().scene().clone(), app.state().scene().pair[0]);
    let parts = scene.parts(root).count();
    assert!(parts > 1);
    app.app.session.as_mut().unwrap().state.select(root);
    app.command(Key::D);
    assert_eq!(app.state().scene().parts(scene.bodies.len()).count(), parts);
    app.key(Key::Delete);
    assert_eq!(app.state().scene().bodies, scene.bodies);
}

#[test]
fn a_polygon_is_drawn_where_it_was_clicked_unless_it_crosses_itself() {
    let mut app = Headless::open("sandbox", 0);
    let corners = [dvec2(0.0, -2.0), dvec2(2.0, -2.0), dvec2(2.0, -1.0), dvec2(1.0, -3.0)];
    app.click("Draw polygon");
    app.click_world(&corners);
    app.key(Key::Enter);
    assert!(app.shows("These edges cross"));
    app.key(Key::Backspace);
    app.click_world(&corners[..1]);
    let drawn = app.state().scene().placed(2).vertices();
    assert_eq!(drawn.len(), 3);
    assert!(drawn.iter().zip(corners).all(|(drawn, clicked)| drawn.distance(clicked) < 0.05));
}

#[test]
fn a_pasted_list_keeps_its_numbers_and_may_be_y_down() {
    let mut app = Headless::open("sandbox", 0);
    app.paste("new Vector2(0f, 0f), new Vector2(4f, 0f), new Vector2(0f, 3f)");
    app.click("Add the polygon");
    assert!(app.state().local_corners().contains(&dvec2(0.0, 3.0)));
    app.paste("0;0\n4;0\n0;2,5");
    let tick = app.texts().into_iter().find(|text| text.0.contains("y points down")).unwrap();
    app.click_at(tick.1.center());
    app.click("Add the polygon");
    assert!(app.state().local_corners().contains(&dvec2(0.0, -2.5)));
}

#[test]
fn a_vertex_is_added_moved_and_deleted() {
    let mut app = Headless::open("sandbox", 0);
    app.click("+");
    assert_eq!(app.state().local_corners().len(), 5);
    let before = app.state().local_corners();
    app.key(Key::W);
    assert_eq!(before.iter().filter(|at| !app.state().local_corners().contains(at)).count(), 1);
    app.key(Key::Delete);
    assert_eq!(app.state().local_corners().len(), 4);
}

#[test]
fn every_test_is_offered_for_some_lesson_scene_and_gives_a_sound_file() {
    let mut offered = std::collections::BTreeSet::new();
    for page in crate::lesson::catalogue().iter().flat_map(|lesson| &lesson.pages) {
        let document = crate::ui::author::Document::of_scene(&page.scene).unwrap();
        assert_eq!(audit(SCENE_KINDS, document.lesson()), []);
        let fitting = SCENE_KINDS.iter().filter(|test| test.order(&page.scene).is_some());
        offered.extend(fitting.map(|test| test.id));
    }
    assert_eq!(offered.len(), SCENE_KINDS.iter().count());
}

#[test]
fn a_test_that_no_longer_fits_is_not_written() {
    let mut app = Headless::open("sat", 0);
    app.click("File");
    app.click("Copy this scene to the sandbox");
    app.click("Circle");
    assert!(app.shows("does not fit"));
    assert_eq!(audit(SCENE_KINDS, &app.written()), []);
}

#[test]
fn pages_keep_their_own_arrangement_step_and_words() {
    let mut app = Headless::open("sandbox", 0);
    app.add_page("Apart", "A <gap> & **more**");
    app.key(Key::T);
    app.key(Key::Home);
    app.add_page("Touching", "Žádná mezera");
    let touching = app.state().scene().clone();
    app.command(Key::ArrowLeft);
    app.click("↑");
    let pages = app.written().pages;
    let titles: Vec<&str> = pages.iter().map(|page| page.title.get(Language::ENGLISH)).collect();
    assert_eq!(titles, ["Touching", "Apart"]);
    assert_eq!(pages[1].text.get(Language::ENGLISH), "A <gap> & **more**");
    assert_eq!([pages[0].start, pages[1].start], [Start::Step(0), Start::Last]);
    assert_eq!(pages[0].scene, touching);
    assert_ne!(pages[1].scene, touching);
}

#[test]
fn dragging_while_presenting_leaves_the_lesson_alone() {
    let mut app = Headless::open("sandbox", 0);
    app.add_page("One", "");
    let before = app.written();
    app.key(Key::F5);
    app.key(Key::D);
    assert_ne!(*app.state().scene(), before.pages[0].scene);
    assert_eq!(app.written(), before);
}

#[test]
fn a_menu_is_run_through_by_the_arrow_keys() {
    let mut app = Headless::open("sandbox", 0);
    app.click("Separating axes  ▾");
    [Key::ArrowDown, Key::ArrowDown, Key::Enter].into_iter().for_each(|key| app.key(key));
    assert_eq!(app.state().scene().test.as_deref(), Some("aabb"));
}

#[test]
fn a_misspelt_live_value_is_reported_as_it_is_typed() {
    let mut app = Headless::open("sandbox", 0);
    app.click("Add as a page…");
    app.enter("One");
    app.paste("It is {verdikt}.");
    assert!(app.shows("Did you mean"));
}

#[test]
fn presenting_starts_a_page_at_its_first_step() {
    let mut app = Headless::open("sandbox", 0);
    assert!(app.state().step() > 0);
    app.key(Key::F5);
    assert_eq!(app.state().step(), 0);
}

#[test]
fn two_shapes_added_in_a_row_are_tested_against_each_other() {
    let mut app = Headless::open("sandbox", 0);
    app.click("Circle");
    assert_eq!(app.state().scene().pair, [0, 2]);
    app.paste("(0, 0), (4, 0), (0, 3)");
    app.click("Add the polygon");
    assert_eq!(app.state().scene().pair, [2, 3]);
}

#[test]
fn a_crossing_is_named_in_the_pasted_lists_own_units() {
    let mut app = Headless::open("sandbox", 0);
    app.paste("(0, 0), (900, 500), (900, 0), (0, 500)");
    assert!(app.shows("[450, 250]"));
}

#[test]
fn the_slider_for_round_shapes_needs_a_round_shape() {
    let mut app = Headless::open("sandbox", 0);
    let state = &mut app.app.session.as_mut().unwrap().state;
    state.edit(|scene| (scene.test, scene.view) = (Some("gjk".into()), Some("work".into())));
    app.add_page("Polygons", "");
    app.click("Circle");
    app.add_page("Round", "");
    let pages = app.written().pages;
    assert_eq!((pages[0].controls.len(), &*pages[1].controls[0]), (0, "corners"));
}
