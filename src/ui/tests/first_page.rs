//! The first thing that anyone sees.

use egui::vec2;

use crate::platform::Headless;

#[test]
fn a_folded_page_shows_its_sliders_working_and_code_when_asked() {
    let mut app = Headless::open("point-disk", 0);
    let shown = |app: &Headless| ["time", "offset dx", "math.sqrt"].map(|text| app.shows(text));
    assert!(app.shows("Fire") && !app.shows("centre to point"));
    assert_eq!(shown(&app), [false; 3]);
    app.click("Show sliders, working and code");
    assert_eq!(shown(&app), [true; 3]);
}

#[test]
fn a_shell_that_has_landed_can_be_carried_off_and_fired_again() {
    let mut app = Headless::open("point-disk", 0);
    let start = app.state().scene().placed(1).origin();
    app.app.session.as_mut().unwrap().state.set("flight", 3.0);
    app.wait(3);
    let flown = app.state().analysis().fact("flown").unwrap().value.number().unwrap();
    let landed = app.on_screen(start + flown * crate::geometry::unit_vector(32.0));
    let dropped = landed + vec2(-150.0, -40.0);
    app.drag(landed, dropped);
    assert!(flown > 3.0 && app.place_of(1).distance(dropped) < 2.0);
    assert_eq!(app.state().analysis().setup.setting("flight"), 0.0);
}
