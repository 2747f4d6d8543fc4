//! A student's code is never lost.

use std::fs;
use std::path::Path;

use super::notice;
use crate::lesson::Workbook;
use crate::platform::code_store::CodeStore;
use crate::platform::desktop::code_service::CodeService;
use crate::platform::desktop::storage::{Folder, JsonFile};
use crate::ui::{CodeReply, CodeRequest, Reply};

/// A store, and what its interface holds.
struct Window(CodeStore<JsonFile>, Workbook);

impl Window {
    fn open(folder: &Path) -> Self {
        let mut window =
            Self(CodeStore::open(Folder(folder.to_owned()).code()), Workbook::default());
        window.hear();
        window
    }

    /// Returns the notices.
    fn hear(&mut self) -> Vec<Reply> {
        let mut replies = self.0.take_replies();
        replies.retain(|reply| {
            let Reply::Code(CodeReply::Kept(workbook)) = reply else { return true };
            self.1 = workbook.clone();
            false
        });
        replies
    }

    fn change(&mut self, change: impl FnOnce(&mut Workbook)) -> Vec<Reply> {
        change(&mut self.1);
        self.0.keep(self.1.clone());
        self.0.sync();
        self.hear()
    }

    fn write(&mut self, name: &str, text: &str) -> Vec<Reply> {
        self.change(|book| book.programs.entry(name.into()).or_default().text = Some(text.into()))
    }

    fn versions(&self, name: &str) -> Vec<&str> {
        let written = &self.1.programs[name];
        written.text.iter().chain(&written.earlier).map(String::as_str).collect()
    }
}

#[test]
fn two_windows_keep_each_others_code() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Window::open(folder.path()));
    first.write("sat.js", "first");
    first.write("sat.py", "python");
    second.write("sat.js", "second");
    second.write("sat.js", "second, more");
    first.0.sync();
    first.hear();
    for window in [first, second, Window::open(folder.path())] {
        assert_eq!(window.versions("sat.js"), ["second, more", "first"]);
        assert_eq!(window.versions("sat.py"), ["python"]);
    }
}

#[test]
fn clearing_spares_code_that_the_window_has_not_seen() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Window::open(folder.path());
    first.write("sat.js", "seen");
    first.write("gjk.js", "seen");
    Window::open(folder.path()).write("sat.js", "unseen");
    first.change(|book| *book = Workbook::default());
    assert_eq!(first.1.programs.len(), 1);
    assert_eq!(first.versions("sat.js"), ["unseen"]);
}

#[test]
fn a_damaged_file_is_kept_aside_and_a_failed_write_is_made_up_for() {
    let folder = tempfile::tempdir().unwrap();
    let (mut window, file) = (Window::open(folder.path()), folder.path().join("code.json"));
    fs::write(&file, "{ my co").unwrap();
    assert_eq!(notice(&window.write("sat.js", "one")).0, "code-damaged");
    assert_eq!(fs::read_to_string(folder.path().join("code-kept-1.json")).unwrap(), "{ my co");
    fs::remove_file(&file).unwrap();
    fs::create_dir(&file).unwrap();
    assert_eq!(notice(&window.write("sat.js", "two")).0, "code-not-saved");
    fs::remove_dir(&file).unwrap();
    window.0.sync();
    assert_eq!(Window::open(folder.path()).versions("sat.js"), ["two"]);
}

#[test]
fn closing_writes_the_last_keys_and_a_new_file_replaces_none() {
    let folder = tempfile::tempdir().unwrap();
    let (mut service, path) =
        (CodeService::new(&Folder(folder.path().into())), folder.path().join("a.py"));
    for text in ["mine", "starter"] {
        service.carry_out(CodeRequest::UseFile { path: path.clone(), text: Some(text.into()) });
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
    let workbook = Workbook { files: [("sat".into(), path)].into(), ..Workbook::default() };
    service.carry_out(CodeRequest::Keep(workbook.clone()));
    drop(service);
    assert_eq!(Window::open(folder.path()).1, workbook);
}
