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
    let trials = algorithms.iter().map(|code| (code.function, example(code, language)));
    assemble(&listings, &trials.collect::<Vec<_>>(), language)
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
    // Python and JavaScript need types and constants before their first use.
    let (mut functions, mut others): (Vec<&Part>, Vec<&Part>) =
        parts.into_iter().partition(|part| part.kind == Kind::Function);
    functions.sort_by_key(|part| part.is_vector_arithmetic());
    others.sort_by_key(|part| (!part.is_vector_arithmetic(), part.place));
    let (imports, others): (Vec<&Part>, Vec<&Part>) =
        others.into_iter().partition(|part| part.kind == Kind::Import);
    let text = |part: &Part| part.lines.join("\n");
    let imports = imports.into_iter().map(text).collect::<Vec<String>>().join("\n");
    let mut blocks: Vec<String> = others.into_iter().chain(functions).map(text).collect();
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
    let body = blocks.join(if language == Python { "\n\n\n" } else { "\n\n" });
    let sections = match language {
        Python => ["from __future__ import annotations".into(), imports, format!("\n{body}")],
        CSharp => [
            "#nullable enable".into(),
            CSHARP_IMPORTS.into(),
            format!("public static class Collisions\n{{\n{}\n}}", indented(&body)),
        ],
        JavaScript | Rust => [String::new(), imports, body],
    };
    let sections = sections.into_iter().filter(|section| !section.is_empty());
    sections.fold(introduction(listings, language), |file, section| file + "\n\n" + &section) + "\n"
}

const CSHARP_IMPORTS: &str =
    "using System;\nusing System.Collections.Generic;\nusing System.Linq;\nusing System.Numerics;";

/// The comment at the top of the first algorithm's Rust, which explains it for every language.
fn introduction(listings: &[Listing], language: CodeLanguage) -> String {
    let folder = listings.first().map(|listing| listing.parts[0].file.folder);
    let rust = FILES.iter().filter(|file| Some(file.folder) == folder && file.ending == "rs");
    let lines = rust.flat_map(|file| file.text.lines()).map_while(|line| line.strip_prefix("//!"));
    lines.map(|line| format!("{}{line}", language.comment())).collect::<Vec<String>>().join("\n")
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

fn example(code: &Code, language: CodeLanguage) -> String {
    let (mut statements, mut arguments) = (String::new(), Vec::new());
    for (name, value) in code.parameters.iter().zip((code.example)()) {
        let (name, written) = (language.variable(name), literal(&value, language));
        statements += &match language {
            Python => format!("{name} = {written}\n"),
            CSharp => format!("var {name} = {written};\n"),
            JavaScript => format!("const {name} = {written};\n"),
            Rust => format!("let {name} = {written};\n"),
        };
        arguments.push(passed(&name, &value, language));
    }
    statements + &print_answer(code, &arguments, language)
}

/// An expression as an argument. Rust lends a list.
pub(super) fn passed(expression: &str, value: &Value, language: CodeLanguage) -> String {
    let is_lent = language == Rust && matches!(value, Value::List(_));
    format!("{}{expression}", if is_lent { "&" } else { "" })
}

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
