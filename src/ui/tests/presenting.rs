use std::collections::BTreeSet;

use egui::{Key, pos2};

use crate::platform::Headless;

fn presenting(lesson: &str, page: usize) -> Headless {
    let mut app = Headless::open(lesson, page);
    app.size = egui::vec2(1024.0, 768.0);
    app.key(Key::F5);
    app
}

#[test]
fn a_clicker_alone_reaches_the_end_of_every_lesson() {
    for lesson in crate::lesson::catalogue().iter().filter(|lesson| !lesson.pages.is_empty()) {
        let mut app = presenting(&lesson.id, 0);
        app.key(Key::O);
        let mut places = BTreeSet::new();
        while places.insert((
            app.app.session.as_ref().unwrap().page,
            app.desk().step(),
            app.desk().is_veiled(),
        )) {
            app.press(Key::PageDown, egui::Modifiers::NONE);
        }
        let pages: BTreeSet<usize> = places.iter().map(|place| place.0).collect();
        assert_eq!(pages.len(), lesson.pages.len(), "{}", lesson.id);
        assert_eq!(app.desk().step() + 1, app.desk().study.outline.needed(), "{}", lesson.id);
    }
}

#[test]
fn asking_the_class_hides_the_verdict_until_the_next_click() {
    let mut app = presenting("sat", 0);
    let step = app.desk().step();
    app.key(Key::K);
    assert!(!app.shows("Separated") && !app.shows("gap"));
    app.key(Key::PageDown);
    assert!(app.shows("Separated") && app.desk().step() == step);
}

#[test]
fn any_key_ends_a_blank_screen_and_does_nothing_else() {
    let mut app = presenting("sat", 1);
    app.key(Key::B);
    assert!(app.texts().is_empty());
    app.key(Key::PageDown);
    assert!(app.shows("Four steps") && app.desk().step() == 0);
}

#[test]
fn the_pen_draws_without_moving_shapes_and_the_eraser_takes_a_stroke() {
    let mut app = presenting("sat", 0);
    app.key(Key::P);
    let from = app.place_of(0);
    app.drag(from, pos2(from.x + 80.0, from.y));
    assert_eq!((app.desk().ink.len(), app.desk().scene()), (1, &app.desk().page.scene));
    app.click("⌫");
    app.drag(pos2(from.x + 40.0, from.y + 5.0), pos2(from.x + 40.0, from.y - 5.0));
    assert!(app.desk().ink.is_empty());
}

#[test]
fn a_page_about_a_plot_presents_it() {
    assert!(presenting("torch", 3).shows("angle of axis"));
    assert!(!presenting("torch", 0).shows("angle of axis"));
}
