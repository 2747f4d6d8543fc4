//! `shadowgap starter`

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches};

use super::export::{out_option, target};
use super::grade::{find_task, language_of};
use super::{Console, Outcome, Subcommand};
use crate::grade::{Kind, Task, comment};
use crate::taught::CodeLanguage;
use crate::words::Words;

pub const COMMAND: Subcommand = Subcommand { name: "starter", arguments, run };

const CPP: &str = include_str!("../../assets/runners/starter.cpp");

fn arguments(words: &Words) -> Vec<Arg> {
    let task = Arg::new("task").value_name("TASK").required(true);
    let out = out_option(words).value_name("FILE").help(words.text("help-option-out-starter"));
    vec![task.help(words.text("help-argument-task")), out]
}

fn run(matches: &ArgMatches, console: &mut Console) -> Outcome {
    let task = find_task(matches.get_one::<String>("task").expect("the argument is required"))?;
    let (path, _) = target(matches, &["py", "cs", "js", "cpp"])?;
    let built_in = language_of(path).and_then(|language| task.starter(&console.words, language));
    let command = grade_command(path, built_in.is_none());
    let text = built_in.unwrap_or_else(|| cpp_starter(task, &console.words, &command));
    let file = path.display().to_string();
    File::create_new(path).and_then(|mut new| new.write_all(text.as_bytes())).map_err(|error| {
        match error.kind() {
            ErrorKind::AlreadyExists => message!("starter-exists", file = &*file),
            _ => message!("file-not-saved", file = &*file, cause = crate::platform::cause(&error)),
        }
    })?;
    console.say(&message!("export-written", file = file));
    console.say(&message!("starter-next"));
    console.line(&format!("  {command}"));
    Ok(())
}

fn grade_command(path: &Path, is_cpp: bool) -> String {
    let file = path.display().to_string();
    let is_plain = file.chars().all(|letter| letter.is_alphanumeric() || "._-/".contains(letter));
    let file = if is_plain { file } else { format!("\"{file}\"") };
    let program = PathBuf::from_iter([".", "solution"]);
    let run = format!(" --run \"c++ -std=c++17 {{file}} -o solution && {}\"", program.display());
    format!("shadowgap grade {file}{}", if is_cpp { &run } else { "" })
}

fn cpp_starter(task: &Task, words: &Words, command: &str) -> String {
    let type_name = |kind| match kind {
        Kind::Bool => "bool",
        Kind::Number => "double",
        Kind::Vector => "Vector",
        Kind::Polygon => "const Polygon&",
        Kind::Shadow => "std::pair<double, double>",
        Kind::NumberOrNothing => "std::optional<double>",
        Kind::VectorOrNothing => "std::optional<Vector>",
    };
    let signature = task.signature;
    let declared = |(name, kind): &(&str, Kind)| format!("{} {name}", type_name(*kind));
    let parameters: Vec<String> = signature.parameters.iter().map(declared).collect();
    // C++ has Rust's names, `true` and `false`.
    let mut paragraphs = task.contract(words, CodeLanguage::Rust);
    paragraphs.push(words.text("starter-vectors-cpp").into());
    let comments =
        paragraphs.iter().map(|text| comment(&text.plain().replace("None", "std::nullopt"), "//"));
    let outline = format!(
        "{}{} {}({}) {{\n    // {}\n    throw std::logic_error(\"not implemented\");\n}}\n",
        comments.collect::<Vec<String>>().join("//\n"),
        type_name(signature.answer),
        signature.function,
        parameters.join(", "),
        words.text("starter-here"),
    );
    let rest = format!("{}//   {command}\n", comment(&words.text("starter-rest-cpp"), "//"));
    CPP.replace("@FUNCTION", signature.function)
        .replace("@OUTLINE", &outline)
        .replace("@REST", &rest)
}
