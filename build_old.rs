//! Writes the faulty copies of the algorithms that `src/collide/mistakes/` describes.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use toml_edit::{ArrayOfTables, DocumentMut};

type Outcome<T> = Result<T, Box<dyn Error>>;

pub fn main() -> Outcome<()> {
    // The last two are embedded whole, so a new file in them must cause a rebuild.
    for folder in ["src/collide", "lessons", "assets"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let entries = fs::read_dir("src/collide/mistakes")?;
    let mut lists = entries.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<PathBuf>>>()?;
    lists.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
    lists.sort();
    let modules = lists.iter().map(|list| module_of(list)).collect::<Outcome<String>>()?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("mistakes.rs"), modules)?)
}

fn module_of(list: &Path) -> Outcome<String> {
    let algorithm = list.file_stem().unwrap_or_default().to_string_lossy();
    let source = fs::read_to_string(format!("src/collide/{algorithm}.rs"))?;
    let mut copies = String::new();
    for (name, edits) in fs::read_to_string(list)?.parse::<DocumentMut>()?.iter() {
        let edits = edits.as_array_of_tables().ok_or(format!("write [[{name}]]"))?;
        copies += &format!(
            "pub mod {name} {{\nuse crate::collide::{{*, trace::*, {algorithm}::*}};\n\
             use crate::geometry::*;\nuse glam::*;\n{}\n}}\n",
            faulty_copy(&source, edits).map_err(|cause| format!("{algorithm}::{name}: {cause}"))?
        );
    }
    // A mistake may well leave a variable unused.
    Ok(format!("#[allow(unused, clippy::all)]\npub mod {algorithm} {{\n{copies}}}\n"))
}

/// The file's functions with the edits made, and the edits as a constant.
fn faulty_copy(source: &str, edits: &ArrayOfTables) -> Outcome<String> {
    let lines: Vec<&str> = source.lines().collect();
    let find = |wanted: &str| {
        let mut found = (0..lines.len()).filter(|&index| lines[index].trim() == wanted);
        found
            .next()
            .filter(|_| found.next().is_none())
            .ok_or(format!("not once in the file: {wanted}"))
    };
    let mut copy = lines.clone();
    let mut table = String::new();
    for edit in edits {
        let text = |key: &str| edit.get(key).and_then(|item| item.as_str());
        let first = find(text("line").ok_or("no `line`")?)?;
        let last = text("through").map_or(Ok(first), find)?;
        let with = text("with").ok_or("no `with`")?.trim();
        copy[first..=last].fill("");
        copy[first] = with;
        let (first, last) = (first + 1, last + 1);
        table += &format!("mistakes::Edit {{ first: {first}, last: {last}, with: {with:?} }},");
    }
    let is_function = |line: &&str| line.starts_with("pub fn ") || line.starts_with("fn ");
    let functions = &copy[lines.iter().position(is_function).ok_or("no function")?..];
    Ok(format!("pub const EDITS: &[mistakes::Edit] = &[{table}];\n{}", functions.join("\n")))
}
