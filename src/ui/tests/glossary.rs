//! Terms in the prose, and the glossary.

use egui::{Event, Key, pos2};

use crate::platform::Headless;

const NORMAL: &str = "A vector at right angles";

#[test]
fn a_term_shows_its_entry_while_the_pointer_rests_on_it() {
    let mut app = Headless::open("sat", 1);
    assert!(!app.shows(NORMAL));
    app.point_at(app.find("normals"));
    app.wait(60);
    assert!(app.shows(NORMAL));
    app.point_at(pos2(700.0, 20.0));
    app.wait(30);
    assert!(!app.shows(NORMAL));
}

#[test]
fn a_tap_holds_an_entry_open_until_something_else_is_done() {
    let mut app = Headless::open("sat", 1);
    let word = app.find("normals");
    let tap = |app: &mut Headless, place: egui::Pos2| {
        app.click_at(place);
        app.frame(vec![Event::PointerGone]);
        app.wait(30);
        app.shows(NORMAL)
    };
    assert_eq!(
        [word, word, word, pos2(700.0, 20.0)].map(|at| tap(&mut app, at)),
        [true, false, true, false]
    );
    assert!(tap(&mut app, word));
    app.key(Key::Escape);
    assert!(!app.shows(NORMAL));
}

#[test]
fn the_glossary_opens_at_the_pages_terms_and_is_read_by_keyboard() {
    let mut app = Headless::open("sat", 1);
    app.key(Key::H);
    app.wait(20);
    assert!(app.shows("ON THIS PAGE") && app.shows(NORMAL) && !app.shows("Broad phase"));
    app.key(Key::End);
    app.wait(5);
    assert!(app.shows("Broad phase") && !app.shows(NORMAL));
    app.key(Key::Escape);
    assert!(!app.shows("Broad phase"));
}

#[test]
fn the_help_and_the_course_map_lead_to_the_glossary() {
    for key in [Key::F1, Key::M] {
        let mut app = Headless::open("sat", 1);
        app.key(key);
        app.wait(20);
        app.click("Glossary");
        app.wait(20);
        assert!(app.shows("Unit vector"), "{key:?}");
    }
}
