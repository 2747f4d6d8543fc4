//! Which files and folders of a class get a row.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::files::{is_handed_in, language_of};
use crate::grade::{TASKS, Task, read_source};
use crate::taught::CodeLanguage::Python;

/// Takes out the modules that another program imports, and that name none of the `asked` tasks'
/// functions. Only Python can import. A file among the `given` paths stays.
pub fn take_helpers(
    programs: &mut Vec<PathBuf>,
    given: &[&PathBuf],
    asked: &[&Task],
) -> Vec<PathBuf> {
    let python = programs.iter().filter(|path| language_of(path) == Some(Python));
    let sources: Vec<(&PathBuf, String)> =
        python.filter_map(|path| Some((path, read_source(path).ok()?))).collect();
    let is_helper = |(path, text): &&(&PathBuf, String)| {
        let mut tasks = TASKS.iter().filter(|task| asked.is_empty() || asked.contains(task));
        !given.contains(path)
            && !tasks.any(|task| text.contains(task.signature.function))
            // Two that import each other must not both lose their rows.
            && sources.iter().any(|(other, its)| imports(other, its, path) && !imports(path, text, other))
    };
    let helpers: Vec<PathBuf> = sources.iter().filter(is_helper).map(|it| it.0.clone()).collect();
    programs.retain(|path| !helpers.contains(path));
    helpers
}

fn imports(importer: &Path, text: &str, module: &Path) -> bool {
    let module = module.with_extension("");
    let relative = importer.parent().and_then(|folder| module.strip_prefix(folder).ok());
    let names = relative.into_iter().flatten().filter(|name| *name != "__init__");
    let names: Vec<_> = names.map(|name| name.to_string_lossy()).collect();
    let is_import = |line: &str| {
        let words: Vec<&str> =
            line.trim().split(|it: char| !it.is_alphanumeric() && it != '_').collect();
        matches!(words[..], ["import" | "from", ..])
            && names.iter().all(|name| words.contains(&&**name))
    };
    !names.is_empty() && text.lines().any(is_import)
}

/// Adds each student's folder that holds no program: those given, or those in the one given.
pub fn add_empty_folders(programs: &mut Vec<PathBuf>, given: &[&PathBuf]) {
    let mut folders: Vec<PathBuf> = match given {
        [class] => {
            let walk = WalkDir::new(class).min_depth(1).max_depth(1).sort_by_file_name();
            walk.into_iter().flatten().filter(is_handed_in).map(|it| it.into_path()).collect()
        }
        _ => given.iter().map(|path| path.to_path_buf()).collect(),
    };
    folders.retain(|path| path.is_dir());
    let has_code = |folder: &PathBuf| programs.iter().any(|path| path.starts_with(folder));
    // Otherwise this may be one project, with a folder of pictures.
    let are_students = given.len() > 1 || folders.iter().any(has_code);
    let is_bare = |folder: &PathBuf| folder.read_dir().is_ok_and(|mut all| all.next().is_none());
    folders.retain(|folder| !has_code(folder) && (are_students || is_bare(folder)));
    for folder in folders {
        let place = programs.iter().position(|path| *path > folder).unwrap_or(programs.len());
        programs.insert(place, folder);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::grade::files::find;

    #[test]
    fn a_helper_has_no_row_and_an_empty_folder_has_one() {
        let folder = tempfile::tempdir().unwrap();
        let class = folder.path().to_path_buf();
        for (name, text) in [
            ("amy/geom.py", "def dot(a, b): pass"),
            ("bob/main.py", "from geom import dot\nimport lib.edges, sat"),
            ("bob/geom.py", "def shadow_on_axis(a, b): pass"),
            ("bob/lib/edges.py", ""),
            ("bob/lib/__init__.py", ""),
            ("bob/sat.py", "def polygons_hit(a, b): pass"),
            ("dan/essay.pdf", ""),
            ("eve/a.py", "import b"),
            ("eve/b.py", "import a"),
        ] {
            std::fs::create_dir_all(class.join(name).parent().unwrap()).unwrap();
            std::fs::write(class.join(name), text).unwrap();
        }
        std::fs::create_dir(class.join("cy")).unwrap();
        let mut programs = find(&[&class]).programs;
        add_empty_folders(&mut programs, &[&class]);
        take_helpers(&mut programs, &[&class], &[Task::find("sat").unwrap()]);
        let rows =
            ["amy/geom.py", "bob/main.py", "bob/sat.py", "cy", "dan", "eve/a.py", "eve/b.py"];
        assert_eq!(programs, rows.map(|name| class.join(name)));
    }
}
