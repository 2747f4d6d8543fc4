use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use tempfile::tempdir;

use super::notice;
use crate::export::Worksheet;
use crate::platform::desktop::{drafts::Drafts, file_service::FileService, files, watch::Watch};
use crate::ui::{Contents, Draft, File, OnDisk, Purpose, Reply};
use crate::words::{Language, Words};

/// As the first release wrote it. It must stay readable, so it is never edited.
const FIRST_DRAFT: &str = include_str!("draft-1.json");

fn draft(title: &str) -> Draft {
    Draft::from_json(FIRST_DRAFT.replace("Tuesday", title).as_bytes()).unwrap()
}

fn recovered(title: &str) -> [Reply; 1] {
    [Reply::Recovered(draft(title))]
}

/// What a watch reports over more looks than a change needs.
fn looks(watch: &mut Watch) -> Vec<OnDisk> {
    let path = watch.path.clone();
    (0..4).filter(|_| watch.look()).map(|_| files::on_disk(&path)).collect()
}

fn why_not_saved(path: &Path, home: &Path) -> String {
    let mut file_service = FileService::new(home);
    file_service.write(path, &Contents::File(b"new".into()), Purpose::Lesson);
    let [Reply::WriteFailed { why, .. }] = &file_service.replies[..] else {
        panic!("it was saved")
    };
    Words::new(Language::ENGLISH).say(why).plain()
}

#[test]
fn what_cannot_be_a_lesson_is_refused_by_name() {
    let home = tempdir().unwrap();
    let [huge, latin, missing] = ["huge", "latin", "missing"].map(|name| home.path().join(name));
    fs::write(&huge, "format = 1\n").unwrap();
    fs::File::options().write(true).open(&huge).unwrap().set_len(1 << 26).unwrap();
    fs::write(&latin, b"format = 1\n# caf\xe9").unwrap();
    let folder = home.path().to_owned();
    let cases = [(huge, "limit"), (latin, "UTF-8"), (missing, "no such"), (folder, "folder")];
    for (path, cause) in cases {
        let mut file_service = FileService::new(home.path());
        file_service.read(&path);
        let (_, words) = notice(&file_service.replies);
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
fn a_worksheet_and_its_key_are_replaced_together_or_not_at_all() {
    let (home, folder) = (tempdir().unwrap(), tempdir().unwrap());
    let paths = ["week.html", "week-key.html"].map(|name| folder.path().join(name));
    let write = |problems: &str, key: &str| {
        let worksheet = Worksheet { problems: problems.into(), key: key.into() };
        let mut file_service = FileService::new(home.path());
        file_service.write(&paths[0], &Contents::Worksheet(worksheet), Purpose::Export);
        file_service.replies
    };
    assert!(matches!(write("old sheet", "old key")[..], [Reply::Written { .. }]));
    for locked in &paths {
        let usual = locked.metadata().unwrap().permissions();
        let mut read_only = usual.clone();
        read_only.set_readonly(true);
        fs::set_permissions(locked, read_only).unwrap();
        let [Reply::WriteFailed { why, .. }] = &write("new", "new")[..] else { panic!("saved") };
        assert!(Words::new(Language::ENGLISH).say(why).plain().contains(locked.to_str().unwrap()));
        let kept = paths.each_ref().map(|path| fs::read_to_string(path).unwrap());
        assert_eq!(kept, ["old sheet", "old key"]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
        fs::set_permissions(locked, usual).unwrap();
    }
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
fn a_watch_reports_finished_changes_and_deletion() {
    let home = tempdir().unwrap();
    let path = home.path().join("lesson.toml");
    fs::write(&path, "one").unwrap();
    let mut watch = Watch::new(path.clone());
    assert_eq!(looks(&mut watch), [OnDisk::Text("one".into())]);

    fs::remove_file(&path).unwrap();
    assert!(!watch.look());
    fs::write(&path, "").unwrap();
    assert!(!watch.look());
    fs::write(&path, "the editor's").unwrap();
    assert_eq!(looks(&mut watch), [OnDisk::Text("the editor's".into())]);
    fs::remove_file(&path).unwrap();
    assert_eq!(looks(&mut watch), [OnDisk::Missing]);
}

#[test]
fn a_save_replaces_only_what_it_expected() {
    let home = tempdir().unwrap();
    let path = home.path().join("lesson.toml");
    let save = || {
        let mut file_service = FileService::new(home.path());
        file_service.save(File { path: path.clone(), source: "mine".into() }, Some("old".into()));
        file_service.replies.remove(0)
    };
    let too_large = vec![b'#'; crate::lesson::limits::FILE_BYTES + 1];
    for theirs in [&b"new"[..], b"", b"\xff\xfeo\0l\0d\0", &too_large] {
        fs::write(&path, theirs).unwrap();
        assert!(matches!(save(), Reply::Conflict(..)));
        assert!(fs::read(&path).unwrap() == theirs);
    }
    fs::remove_file(&path).unwrap();
    assert!(matches!(save(), Reply::Written { .. }));
    fs::write(&path, "old").unwrap();
    assert!(matches!(save(), Reply::Written { .. }));
    assert_eq!(fs::read(&path).unwrap(), b"mine");
}

#[test]
fn a_draft_is_recovered_once_its_window_is_gone_and_until_it_is_given_up() {
    let home = tempdir().unwrap();
    let window = || Drafts::new(home.path().to_owned());
    let mut first = window();
    first.keep(Some(draft("early")));
    assert_eq!(first.poll(Instant::now()), None);
    assert_eq!(window().recover(), []);
    first.keep(Some(draft("late")));
    drop(first);

    assert_eq!(window().recover(), recovered("late"));
    let mut third = window();
    assert_eq!(third.recover(), recovered("late"));
    assert_eq!(window().recover(), []);
    third.keep(None);
    drop(third);
    assert_eq!(window().recover(), []);
}

#[test]
fn a_new_draft_does_not_overwrite_one_that_waits_to_be_recovered() {
    let home = tempdir().unwrap();
    let window = || Drafts::new(home.path().to_owned());
    for title in ["a", "b"] {
        window().keep(Some(draft(title)));
    }
    let mut windows = [window(), window()];
    let found = windows.each_mut().map(Drafts::recover);
    assert!(["a", "b"].iter().all(|title| found.contains(&recovered(title).to_vec())));
}

#[test]
fn a_draft_that_cannot_be_opened_is_kept_aside_and_reported_once() {
    let home = tempdir().unwrap();
    let window = || Drafts::new(home.path().to_owned());
    let too_new = FIRST_DRAFT.replace("format = 1", "format = 99");
    for (number, text) in (1..).zip([&FIRST_DRAFT[..90], "", &too_new]) {
        fs::write(home.path().join("1.json"), text).unwrap();
        let replies = window().recover();
        let aside = home.path().join(format!("draft-kept-{number}.json"));
        assert!(notice(&replies).1.contains(aside.to_str().unwrap()));
        assert_eq!(fs::read_to_string(aside).unwrap(), text);
        assert_eq!(window().recover(), []);
    }
}

#[test]
fn a_draft_that_could_not_be_written_is_reported_once_and_tried_again() {
    let home = tempdir().unwrap();
    let folder = home.path().join("drafts");
    fs::write(&folder, "in the way").unwrap();
    let mut window = Drafts::new(folder.clone());
    let after = |seconds| Instant::now() + Duration::from_secs(seconds);
    window.keep(Some(draft("work")));
    assert_eq!(window.poll(after(0)).unwrap().id, "draft-not-kept");
    assert_eq!(window.poll(after(2)), None);
    fs::remove_file(&folder).unwrap();
    assert_eq!(window.poll(after(4)), None);
    assert_eq!(Draft::from_json(&fs::read(folder.join("1.json")).unwrap()), Ok(draft("work")));
}
