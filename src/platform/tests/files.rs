use std::fs;
use std::path::Path;

use tempfile::tempdir;

use super::notice;
use crate::platform::desktop::{drafts::Drafts, errands::Errands, files, watch::Watch};
use crate::ui::{Draft, File, Purpose, Reply};
use crate::words::{Language, Words};

fn draft(source: &str) -> Draft {
    Draft { path: Some("lesson.toml".into()), source: source.into() }
}

/// What a watch reports over more looks than a change needs.
fn looks(errands: &mut Errands) -> Vec<Reply> {
    (0..4).filter_map(|_| errands.watch.as_mut()?.look()).collect()
}

fn why_not_saved(path: &Path, home: &Path) -> String {
    let mut errands = Errands::new(home);
    errands.write(path, b"new", Purpose::Lesson);
    let [Reply::WriteFailed { why, .. }] = &errands.replies[..] else { panic!("it was saved") };
    Words::new(Language::ENGLISH).say(why).plain()
}

#[test]
fn what_cannot_be_a_lesson_is_refused_by_name() {
    let home = tempdir().unwrap();
    let [huge, latin, missing] = ["huge", "latin", "missing"].map(|name| home.path().join(name));
    fs::File::create(&huge).unwrap().set_len(1 << 26).unwrap();
    fs::write(&latin, b"caf\xe9").unwrap();
    let folder = home.path().to_owned();
    let cases = [(huge, "limit"), (latin, "UTF-8"), (missing, "no such"), (folder, "folder")];
    for (path, cause) in cases {
        let mut errands = Errands::new(home.path());
        errands.read(&path);
        let (_, words) = notice(&errands.replies);
        assert!(words.contains(cause) && words.contains(path.to_str().unwrap()), "{words}");
    }
}

#[test]
#[cfg(unix)]
fn saving_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let home = tempdir().unwrap();
    let (link, real) = (home.path().join("link"), home.path().join("real"));
    symlink("real", &link).unwrap();
    files::write(&link, b"first").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    files::write(&link, b"second").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(&real).unwrap(), b"second");
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 2);
}

#[test]
fn a_failed_save_leaves_the_old_file_and_says_why() {
    let home = tempdir().unwrap();
    let (home, path) = (home.path(), home.path().join("lesson.toml"));
    fs::write(&path, "old").unwrap();
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(why_not_saved(&path, home).contains("read-only"));
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert!(why_not_saved(&home.join("absent/a.toml"), home).contains("no such file or folder"));
    assert!(why_not_saved(home, home).contains("not an ordinary file"));
}

#[test]
fn a_watch_reports_finished_changes_by_others_only() {
    let home = tempdir().unwrap();
    let path = home.path().join("lesson.toml");
    fs::write(&path, "one").unwrap();
    let mut errands = Errands::new(home.path());
    errands.watch = Some(Watch::new(path.clone()));
    errands.write(&path, b"our own", Purpose::Lesson);
    assert_eq!(looks(&mut errands), []);

    fs::remove_file(&path).unwrap();
    assert_eq!(looks(&mut errands), []);
    fs::write(&path, "").unwrap();
    assert_eq!(errands.watch.as_mut().unwrap().look(), None);
    fs::write(&path, "the editor's").unwrap();
    assert_eq!(looks(&mut errands), [Reply::Changed(File { path, source: "the editor's".into() })]);
}

#[test]
fn a_draft_is_recovered_once_its_window_is_gone_and_until_it_is_given_up() {
    let home = tempdir().unwrap();
    let window = || Drafts::new(home.path().to_owned());
    let mut first = window();
    first.keep(Some(draft("early")));
    assert_eq!(first.poll(), None);
    assert_eq!(window().recover(), None);
    first.keep(Some(draft("late")));
    drop(first);

    assert_eq!(window().recover(), Some(draft("late")));
    let mut third = window();
    assert_eq!(third.recover(), Some(draft("late")));
    assert_eq!(window().recover(), None);
    third.keep(None);
    drop(third);
    assert_eq!(window().recover(), None);
}

#[test]
fn a_new_draft_does_not_overwrite_one_that_waits_to_be_recovered() {
    let home = tempdir().unwrap();
    let window = || Drafts::new(home.path().to_owned());
    for source in ["a", "b"] {
        window().keep(Some(draft(source)));
    }
    let mut windows = [window(), window()];
    let mut sources = windows.each_mut().map(|window| window.recover().unwrap().source);
    sources.sort();
    assert_eq!(sources, ["a", "b"]);
}
