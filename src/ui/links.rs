//! Following a link, and making one.

use super::action::Action;
use super::author::{Errand, SANDBOX};
use super::state::{Origin, Session};
use super::{App, Request};
use crate::lesson::Link;
use crate::words::typed::excerpt;

impl App {
    pub(super) fn open_link(&mut self, fragment: &str) {
        let link = match Link::decode(fragment) {
            Ok(link) => link,
            Err(why) => return self.notices.warn(why),
        };
        if let Some(language) = link.language {
            self.apply(Action::Language(language));
        }
        let Some(id) = link.lesson else { return };
        if let Some(scene) = link.scene.clone().filter(|_| id == SANDBOX.id) {
            return self.run_errand(Errand::New(scene));
        }
        let pages = self.course.find(&id).map(|lesson| lesson.pages.len().max(1));
        if let Some(pages) = pages.filter(|&pages| link.page >= pages) {
            let page = link.page.saturating_add(1);
            return self.notices.warn(message!("no-such-page", page = page, pages = pages));
        }
        self.open_lesson(&id, link.page);
        match (&mut self.session, link.scene) {
            (None, _) => self.notices.warn(message!("link-unknown-lesson", lesson = excerpt(&id))),
            (Some(session), Some(scene)) => session.desk.adopt(scene),
            (Some(_), None) => {}
        }
    }

    /// A teacher's file is not on the web, so its shapes go to the sandbox.
    pub(super) fn copy_link(&mut self) {
        let Some(Session { lesson, origin, page, desk, .. }) = &self.session else { return };
        let is_own = *origin != Origin::BuiltIn;
        let (id, page) = if is_own { (&SANDBOX.id, 0) } else { (&lesson.id, *page) };
        let scene = Some(desk.scene().clone()).filter(|scene| is_own || *scene != desk.page.scene);
        let language = Some(self.look.words.language);
        match (Link { lesson: Some(id.clone()), page, language, scene }).encode() {
            Ok(fragment) => {
                self.request(Request::CopyLink(fragment));
                self.notices.confirm(message!("link-copied"));
            }
            Err(why) => self.notices.warn(why),
        }
    }
}
