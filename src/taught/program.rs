//! Listings as one file that runs alone.

use super::code::Code;
use super::generated::FILES;
use super::language::CodeLanguage::{self, CSharp, JavaScript, Python, Rust};
use super::listing::{Listing, Part};
use super::literal::{indented, literal};
use super::source::Kind;
use super::value::Value;

/// The algorithms with all that they need, and a function for each that tries it on an example.
pub fn program(algorithms: &[&'static Code], language: CodeLanguage) -> String {
    let listings: Vec<Listing> =
        algorithms.iter().map(|code| Listing::new(code, language)).collect();
    let trials = algorithms
        .iter()
        .map(|code| (code.function, example(code, shared_arguments(code, algorithms), language)));
    assemble(&listings, &trials.collect::<Vec<_>>(), language)
}

/// Algorithms that take the same arguments are all tried on those of the last one, which a lesson
/// leads up to, so that their answers can be compared.
fn shared_arguments(code: &Code, algorithms: &[&Code]) -> Vec<Value> {
    let kinds = |code: &Code| Vec::from_iter((code.example)().iter().map(std::mem::discriminant));
    let is_alike =
        |other: &&&Code| other.parameters == code.parameters && kinds(other) == kinds(code);
    (algorithms.iter().rfind(is_alike).unwrap_or(&code).example)()
}

/// `trials` has the name and the statements of each function that the file runs.
pub(super) fn assemble(
    listings: &[Listing],
    trials: &[(&str, String)],
    language: CodeLanguage,
) -> String {
    let mut parts: Vec<&Part> = Vec::new();
    for part in listings.iter().flat_map(|listing| &listing.parts) {
        if parts.iter().all(|known| known.name != part.name) {
            parts.push(part);
        }
    }
    let (mut imports, parts): (Vec<&Part>, Vec<&Part>) =
        parts.into_iter().partition(|part| part.kind == Kind::Import);
    imports.sort_by_key(|part| (!part.is_vector_arithmetic(), part.place));
    let imports = imports.into_iter().map(text).collect::<Vec<String>>().join("\n");
    let blocks = [definitions(parts, listings, language), examples(trials, language)].concat();
    let body = blocks.join(if language == Python { "\n\n\n" } else { "\n\n" });
    let sections = match language {
        Python => ["from __future__ import annotations".into(), imports, format!("\n{body}")],
        CSharp => [
            "#nullable enable".into(),
            CSHARP_IMPORTS.into(),
            format!("public static class Collisions\n{{\n{}\n}}", indented(&body)),
        ],
        JavaScript => [String::new(), imports, body],
        Rust => [RUST_ATTRIBUTES.into(), imports, body],
    };
    let about = listings.first().map(|first| about(first.parts[0].file.folder));
    let heading = format!("{}\n\nTo run it: {}", about.unwrap_or_default(), command(language));
    let sections = sections.into_iter().filter(|section| !section.is_empty());
    sections.fold(comment(&heading, language), |file, section| file + "\n\n" + &section) + "\n"
}

const CSHARP_IMPORTS: &str =
    "using System;\nusing System.Collections.Generic;\nusing System.Linq;\nusing System.Numerics;";
const RUST_ATTRIBUTES: &str = "#![allow(dead_code)] // DVec2 can do more than is needed.";

const INVITATION: &str = "Try it: change the numbers, and run the file again.\n\
    Floats round, so 2 may come out as 1.9999999, and 0 as 1e-16.";

fn command(language: CodeLanguage) -> &'static str {
    match language {
        Python => "python FILE.py",
        CSharp => "dotnet run FILE.cs",
        JavaScript => "node FILE.js",
        Rust => "rustc --edition 2024 FILE.rs && ./FILE",
    }
}

/// Types and constants, then each algorithm with what it calls, and then the vector arithmetic.
fn definitions(mut parts: Vec<&Part>, listings: &[Listing], language: CodeLanguage) -> Vec<String> {
    // Python and JavaScript need types and constants before their first use.
    let is_last = |part: &Part| match part.kind {
        Kind::Function => part.is_vector_arithmetic(),
        Kind::Type => part.is_vector_arithmetic() && matches!(language, CSharp | Rust),
        Kind::Constant | Kind::Import => false,
    };
    parts.sort_by_key(|part| match part.kind {
        _ if is_last(part) => (3, part.place),
        Kind::Function => (2, 0),
        _ => (usize::from(!part.is_vector_arithmetic()), part.place),
    });
    let mains = || listings.iter().map(|listing| &listing.parts[0]);
    let mut explained = Vec::from_iter(mains().next().map(|first| first.file.folder));
    let mut blocks = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let folder = part.file.folder;
        if mains().any(|main| main.name == part.name) && !explained.contains(&folder) {
            explained.push(folder);
            blocks.push(section(&about(folder), language));
        } else if is_last(part) && !parts[..index].iter().any(|above| is_last(above)) {
            blocks.push(section("Vector arithmetic.", language));
        }
        blocks.push(text(part));
    }
    blocks
}

fn examples(trials: &[(&str, String)], language: CodeLanguage) -> Vec<String> {
    let mut blocks = vec![section(INVITATION, language)];
    let mut calls = Vec::new();
    for (name, statements) in trials {
        let name = language.function(&format!("try_{name}"));
        blocks.push(function(&name, statements, language));
        calls.push(name + if language == Python { "()" } else { "();" });
    }
    let calls = calls.join("\n");
    blocks.push(match language {
        Python => format!("if __name__ == \"__main__\":\n{}", indented(&calls)),
        JavaScript => calls,
        CSharp | Rust => function(&language.function("main"), &calls, language),
    });
    blocks
}

fn text(part: &Part) -> String {
    part.lines.join("\n")
}

/// The comment at the top of a folder's Rust, which explains it for every language.
fn about(folder: &str) -> String {
    let rust = FILES.iter().filter(|file| file.folder == folder && file.ending == "rs");
    let lines = rust.flat_map(|file| file.text.lines()).map_while(|line| line.strip_prefix("//!"));
    lines.map(|line| line.strip_prefix(' ').unwrap_or(line)).collect::<Vec<&str>>().join("\n")
}

fn section(heading: &str, language: CodeLanguage) -> String {
    comment(&format!("{}\n{heading}", "-".repeat(Listing::COLUMNS - 3)), language)
}

fn comment(text: &str, language: CodeLanguage) -> String {
    let line = |line: &str| format!("{} {line}", language.comment()).trim_end().to_owned();
    text.lines().map(line).collect::<Vec<String>>().join("\n")
}

fn function(name: &str, statements: &str, language: CodeLanguage) -> String {
    let body = indented(statements);
    match language {
        Python => format!("def {name}() -> None:\n{body}"),
        CSharp => format!("static void {name}()\n{{\n{body}\n}}"),
        JavaScript => format!("function {name}() {{\n{body}\n}}"),
        Rust => format!("fn {name}() {{\n{body}\n}}"),
    }
}

fn example(code: &'static Code, values: Vec<Value>, language: CodeLanguage) -> String {
    let (mut statements, mut arguments) = (String::new(), Vec::new());
    let function = Listing::new(code, language).parts.swap_remove(0).lines;
    for (name, value) in code.parameters.iter().zip(values) {
        let (name, written) = (language.variable(name), literal(&value, language));
        let is_double = function.iter().any(|line| line.contains(&format!("double {name}")));
        statements += &match language {
            Python => format!("{name} = {written}\n"),
            CSharp if is_double => format!("double {name} = {};\n", written.replace('f', "")),
            CSharp => format!("var {name} = {written};\n"),
            JavaScript => format!("const {name} = {written};\n"),
            Rust => format!("let {name} = {written};\n"),
        };
        arguments.push(passed(&name, &value, language));
    }
    statements + &print_labelled(code, &arguments, language)
}

/// Prints, say, "The boxes hit: True".
fn print_labelled(code: &Code, arguments: &[String], language: CodeLanguage) -> String {
    let call = format!("{}({})", language.function(code.function), arguments.join(", "));
    let label = format!("{}:", code.prints);
    match language {
        Python => format!("answer = {call}\nprint(\"{label}\", answer)"),
        CSharp => {
            let shown = match code.answer {
                list if list.starts_with("Vec") => "string.Join(\", \", answer)",
                optional if optional.starts_with("Option") => "answer?.ToString() ?? \"null\"",
                _ => "answer",
            };
            format!(
                "var answer = {call};\nConsole.Write(\"{label} \");\nConsole.WriteLine({shown});"
            )
        }
        JavaScript => format!("const answer = {call};\nconsole.log(\"{label}\", answer);"),
        Rust => format!("let answer = {call};\nprintln!(\"{label} {{answer:?}}\");"),
    }
}

/// An expression as an argument. Rust lends a list.
pub(super) fn passed(expression: &str, value: &Value, language: CodeLanguage) -> String {
    let is_lent = language == Rust && matches!(value, Value::List(_));
    format!("{}{expression}", if is_lent { "&" } else { "" })
}

#[cfg(test)]
pub(super) fn print_answer(code: &Code, arguments: &[String], language: CodeLanguage) -> String {
    let call = format!("{}({})", language.function(code.function), arguments.join(", "));
    match language {
        Python => format!("print({call})"),
        CSharp if code.answer.starts_with("Vec") => {
            format!("Console.WriteLine(string.Join(\", \", {call}));")
        }
        CSharp => format!("Console.WriteLine({call});"),
        JavaScript => format!("console.log({call});"),
        Rust => format!("println!(\"{{:?}}\", {call});"),
    }
}

#[cfg(test)]
#[test]
fn algorithms_that_are_compared_are_tried_on_the_same_arguments() {
    use super::{obb, push_out, sat};

    let (first, last) = (&sat::POLYGONS_HIT.code, &push_out::PUSH_OUT.code);
    assert_ne!((first.example)(), (last.example)());
    assert_eq!(shared_arguments(first, &[first, last]), (last.example)());
    let [right, naive] = [&obb::POINT_IN_TURNED_BOX.code, &obb::POINT_IN_NAIVE_BOX.code]
        .map(|code| (code.example)());
    assert_eq!(right[..3], naive[..3]);
}
