use egui::Key;

use crate::platform::Headless;
use crate::ui::author::FileCommand;
use crate::ui::{Launch, Opening, Request};

fn following(link: &str) -> Headless {
    Headless::launch(Launch { open: Some(Opening::Link(link.to_owned())), ..Launch::default() })
}

fn copied_link(app: &mut Headless) -> String {
    app.app.copy_link();
    app.wait(3);
    let Some(Request::CopyLink(link)) = app.requests.pop() else { panic!("no link was copied") };
    link
}

#[test]
fn a_link_keeps_the_step_and_reset_keeps_its_shapes() {
    let mut app = Headless::open("sat", 1);
    assert_eq!(copied_link(&mut app), "lesson=sat&page=2&lang=en");
    [Key::W, Key::ArrowRight, Key::ArrowRight].into_iter().for_each(|key| app.key(key));
    let mut friend = following(&copied_link(&mut app));
    assert_eq!(friend.state().step(), 2);
    [Key::D, Key::R].into_iter().for_each(|key| friend.key(key));
    assert_eq!(friend.state().scene(), app.state().scene());
    assert_ne!(*friend.state().scene(), friend.state().page().scene);
}

#[test]
fn a_link_keeps_the_mistake_that_is_switched_on() {
    let mut app = Headless::open("sat", 6);
    let state = &mut app.app.session.as_mut().unwrap().state;
    let hunt = state.page().hunts[0].clone();
    state.hunt(Some(&hunt));
    let friend = following(&copied_link(&mut app));
    assert_eq!(*friend.state().hunting().unwrap().hunt(), hunt);
    assert!(following("lesson=sat&mistake=none-such").shows("none-such"));
}

#[test]
fn a_link_does_not_step_through_an_open_question() {
    assert_eq!(following("lesson=sat&page=6&step=4").state().step(), 2);
}

#[test]
fn a_link_from_an_own_lesson_says_that_it_leaves_out_the_pages() {
    let mut app = Headless::open("sat", 1);
    app.app.run_command(FileCommand::CopyLesson("sat".to_owned()));
    app.wait(3);
    let friend = following(&copied_link(&mut app));
    assert!(app.shows("holds only these shapes"));
    assert_eq!((friend.state().scene(), friend.state().step()), (app.state().scene(), 0));
}
