//! No way of leaving a document loses what was not saved.

use egui::Key;

use crate::platform::Headless;
use crate::ui::author::Document;
use crate::ui::{File, Launch, Opening, Purpose, Reply, Request};

const BY_HAND: &str = r#"# For Tuesday
format = 1

[[shape]]
name = "A"   # the wall
kind = "rect"
size = [2, 2]

[[shape]]
name = "B"
kind = "circle"
radius = 1
position = [4, 0]

[[page]]
title = "First"

# Ask them why
[[page]]
title = "Second"
"#;

fn file(name: &str, source: &str) -> File {
    File { path: name.into(), source: source.to_owned() }
}

fn opened() -> Headless {
    let open = Some(Opening::File(file("mine.toml", BY_HAND)));
    Headless::launch(Launch { open, ..Launch::default() })
}

fn edited() -> Headless {
    let mut app = opened();
    app.click("Edit");
    app.key(Key::W);
    app
}

impl Headless {
    fn hear(&mut self, reply: Reply) {
        self.app.reply(reply);
        self.wait(4);
    }

    fn document(&self) -> &Document {
        self.app.author.document.as_ref().unwrap()
    }

    /// What the interface has asked to have written since the last call.
    fn take_write(&mut self) -> Option<String> {
        self.requests.drain(..).find_map(|request| match request {
            Request::Write { bytes, .. } | Request::WriteAs { bytes, .. } => {
                String::from_utf8(bytes).ok()
            }
            _ => None,
        })
    }

    fn finish_write(&mut self, path: &str) {
        self.hear(Reply::Written { path: path.into(), purpose: Purpose::Lesson });
    }

    fn has_quit(&self) -> bool {
        self.requests.contains(&Request::Quit)
    }
}

#[test]
fn saving_changes_only_what_was_moved() {
    let mut app = edited();
    app.command(Key::S);
    let text = app.take_write().unwrap();
    let added: Vec<&str> = text.lines().filter(|line| !BY_HAND.contains(line)).collect();
    assert!(BY_HAND.lines().all(|line| text.contains(line)));
    assert!(added.len() == 1 && added[0].contains("position"), "{text}");
    app.finish_write("mine.toml");
    assert!(!app.document().is_unsaved());
}

#[test]
fn looking_through_a_file_changes_nothing() {
    let mut app = opened();
    app.key(Key::W);
    app.click("Edit");
    (0..3).for_each(|_| app.command(Key::ArrowRight));
    app.hear(Reply::CloseAsked);
    assert!(app.has_quit());
}

#[test]
fn closing_waits_for_a_save_that_works() {
    let mut app = edited();
    app.hear(Reply::CloseAsked);
    app.key(Key::Enter);
    assert!(app.take_write().is_some());
    app.hear(Reply::WriteFailed { purpose: Purpose::Lesson, why: message!("file-not-found") });
    assert!(!app.has_quit() && app.document().is_unsaved());
    app.hear(Reply::CloseAsked);
    app.key(Key::Enter);
    app.finish_write("mine.toml");
    assert!(app.has_quit());
}

#[test]
fn a_cancelled_close_is_forgotten_by_the_next_save() {
    let mut app = Headless::open("sandbox", 0);
    app.key(Key::W);
    app.hear(Reply::CloseAsked);
    app.key(Key::Enter);
    app.wait(70);
    app.hear(Reply::NothingPicked);
    app.command(Key::S);
    app.finish_write("new.toml");
    assert!(!app.has_quit() && !app.document().is_unsaved());
    assert_eq!(app.app.saved.recent, [std::path::Path::new("new.toml")]);
}

#[test]
fn opening_another_file_asks_first() {
    let mut app = edited();
    app.hear(Reply::Opened(file("other.toml", BY_HAND)));
    app.click("Cancel");
    assert!(app.document().is_unsaved());
    app.hear(Reply::Opened(file("other.toml", BY_HAND)));
    app.click("Don’t save");
    assert_eq!(app.document().path, Some("other.toml".into()));
}

#[test]
fn unsaved_work_waits_behind_the_course_map() {
    let mut app = edited();
    let scene = app.desk().scene().clone();
    app.key(Key::M);
    assert!(app.shows("Back to “mine” (not saved)"));
    app.click("Back to “");
    assert_eq!(*app.desk().scene(), scene);
}

#[test]
fn an_outside_edit_is_loaded_and_a_broken_one_is_reported() {
    let mut app = opened();
    app.hear(Reply::Changed(file("mine.toml", &BY_HAND.replace("First", "Opening"))));
    assert!(app.shows("Opening"));
    app.hear(Reply::Changed(file("mine.toml", &BY_HAND.replace("radius", "radios"))));
    assert!(app.shows("Opening") && app.shows("last good version") && app.shows("12"));
    app.command(Key::S);
    assert!(app.take_write().is_none() && app.shows("Replace the file?"));
    app.key(Key::Escape);
    app.hear(Reply::Changed(file("mine.toml", BY_HAND)));
    assert!(app.shows("First") && !app.shows("last good version"));
}

#[test]
fn an_outside_edit_does_not_replace_unsaved_work_unasked() {
    let mut app = edited();
    let (mine, theirs) = (app.written(), BY_HAND.replace("First", "Opening"));
    app.hear(Reply::Changed(file("mine.toml", &theirs)));
    assert_eq!(app.written(), mine);
    app.click("Load the file’s version");
    assert_eq!(app.document().text(), theirs);
    assert!(!app.document().is_unsaved());
}

#[test]
fn a_draft_comes_back_with_its_pages_and_its_free_scene() {
    let mut app = Headless::open("sandbox", 0);
    app.add_page("One", "Text");
    app.click("Circle");
    let mut next = Headless::launch(Launch::default());
    next.hear(Reply::Recovered(app.document().draft()));
    assert!(next.document().is_unsaved() && next.shows("recovered"));
    next.command(Key::ArrowRight);
    assert_eq!(next.desk().scene(), app.desk().scene());
    assert_eq!(next.written().pages[0].scene.bodies.len(), 2);
}

#[test]
fn a_draft_is_not_overwritten_by_what_the_window_was_opened_on() {
    let mut app = Headless::open("sandbox", 0);
    app.click("Circle");
    let mut next = Headless::open("sandbox", 0);
    next.hear(Reply::Recovered(app.document().draft()));
    assert_eq!(next.document().text(), app.document().text());
    assert_eq!(next.desk().scene().bodies.len(), 3);
}

#[test]
fn the_editor_gets_the_file_once_it_is_saved() {
    let mut app = edited();
    app.click("File");
    app.click("Open in my editor");
    assert!(app.take_write().is_some());
    app.finish_write("mine.toml");
    assert!(app.requests.contains(&Request::OpenInEditor("mine.toml".into())));
}

#[test]
fn a_change_that_would_break_an_exercise_is_taken_back() {
    let exercise = "[page.exercise]\nkind = 'arrange'\nask = 'a'\nhint = 'b'\nworked = 'c'\n\
                    goal = ['verdict = touching']\nsolution = { B.x = 2 }\n";
    let mut app = opened();
    app.hear(Reply::Changed(file("mine.toml", &(BY_HAND.to_owned() + exercise))));
    app.click("Edit");
    app.command(Key::ArrowRight);
    app.key(Key::Delete);
    assert_eq!(app.desk().scene().bodies.len(), 2);
    assert!(!app.document().is_unsaved());
}
