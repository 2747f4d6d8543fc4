//! Runs the listings, as copied files, with the real compilers and interpreters.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use super::trials::Trials;
use crate::taught::literal::literal;
use crate::taught::program::{assemble, passed, print_answer};
use crate::taught::{CodeLanguage, Listing, Value};

/// Printed after each answer, since some take several lines and C#'s `null` takes none.
const END: &str = "end";

pub fn assert_same_answers(trials: &Trials) {
    for language in CodeLanguage::ALL {
        let calls = trials.arguments.iter().map(|arguments| {
            let written = |value| passed(&literal(value, language), value, language);
            let arguments: Vec<String> = arguments.iter().map(written).collect();
            print_answer(trials.code, &arguments, language) + "\n" + &print_end(language)
        });
        let calls = [("cases", calls.collect::<Vec<String>>().join("\n"))];
        for (mistake, answers) in &trials.answers {
            let listing = Listing::new(trials.code, language).with_mistake(*mistake);
            let printed = run(&assemble(&[listing], &calls, language), language);
            let printed: Vec<&str> = printed.split_terminator(&format!("{END}\n")).collect();
            assert_eq!(printed.len(), answers.len());
            for ((printed, answer), arguments) in printed.iter().zip(answers).zip(&trials.arguments)
            {
                let [got, wanted] =
                    [printed, &*literal(answer, CodeLanguage::JavaScript)].map(numbers_in);
                let is_near = |(got, wanted): (&f64, &f64)| {
                    let slack = if language == CodeLanguage::CSharp { 1e-3 } else { 1e-6 };
                    got == wanted || (got - wanted).abs() <= slack * (1.0 + wanted.abs())
                };
                let arguments = Value::Tuple(arguments.clone());
                assert!(
                    got.len() == wanted.len() && got.iter().zip(&wanted).all(is_near),
                    "{language:?} with {mistake:?} gives {printed}and not {answer:?}, for {}",
                    literal(&arguments, language)
                );
            }
        }
    }
}

fn print_end(language: CodeLanguage) -> String {
    match language {
        CodeLanguage::Python => format!("print({END:?})"),
        CodeLanguage::CSharp => format!("Console.WriteLine({END:?});"),
        CodeLanguage::JavaScript => format!("console.log({END:?});"),
        CodeLanguage::Rust => format!("println!({END:?});"),
    }
}

/// In any language's way of printing. True is 1 and false is 0.
fn numbers_in(printed: &str) -> Vec<f64> {
    let tokens = printed.split(|each: char| !each.is_alphanumeric() && !"+-.".contains(each));
    let number = |token: &str| match token.to_lowercase().as_str() {
        "true" => Some(1.0),
        "false" => Some(0.0),
        token => token.parse().ok(),
    };
    tokens.filter_map(number).collect()
}

fn run(program: &str, language: CodeLanguage) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = format!("listing.{}", language.ending());
    fs::write(folder.path().join(&file), program).unwrap();
    let call = |program: &str, arguments: &[&str]| output(folder.path(), program, arguments);
    match language {
        CodeLanguage::Python => call("python3", &[&file]),
        CodeLanguage::JavaScript => call("node", &[&file]),
        CodeLanguage::Rust => {
            call("rustc", &["--edition", "2021", &file]);
            call(folder.path().join("listing").to_str().unwrap(), &[])
        }
        CodeLanguage::CSharp => {
            let Dotnet { compiler, references, configuration } = &*DOTNET;
            let mut arguments = vec![compiler, "-nologo", "-out:listing.dll", &file];
            arguments.extend(references.iter().map(String::as_str));
            call("dotnet", &arguments);
            fs::write(folder.path().join("listing.runtimeconfig.json"), configuration).unwrap();
            call("dotnet", &["listing.dll"])
        }
    }
}

fn output(folder: &Path, program: &str, arguments: &[&str]) -> String {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(folder).env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1");
    let output = command.output().unwrap_or_else(|cause| panic!("{program}: {cause}"));
    let [printed, errors] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert!(output.status.success(), "{program} failed: {printed}{errors}");
    printed
}

/// The SDK's compiler on its own, which takes a fraction of the time of a project's build.
struct Dotnet {
    compiler: String,
    references: Vec<String>,
    configuration: String,
}

static DOTNET: LazyLock<Dotnet> = LazyLock::new(|| {
    // Each line ends in a version and its folder: `9.0.1 [/usr/share/dotnet/sdk]`.
    let newest = |list: &str, start: &str| -> (String, PathBuf) {
        let listed = output(Path::new("."), "dotnet", &[list]);
        let line = listed.lines().rev().find_map(|line| line.strip_prefix(start)).unwrap();
        let (version, folder) = line.trim_end_matches(']').split_once(" [").unwrap();
        (version.to_owned(), Path::new(folder).join(version))
    };
    let (_, sdk) = newest("--list-sdks", "");
    let (version, runtime) = newest("--list-runtimes", "Microsoft.NETCore.App ");
    let libraries =
        ["Private.CoreLib", "Runtime", "Console", "Collections", "Linq", "Numerics.Vectors"];
    let reference = |name| format!("-r:{}/System.{name}.dll", runtime.display());
    let framework = serde_json::json!({ "name": "Microsoft.NETCore.App", "version": version });
    Dotnet {
        compiler: sdk.join("Roslyn/bincore/csc.dll").display().to_string(),
        references: libraries.map(reference).into(),
        configuration: serde_json::json!({ "runtimeOptions": { "framework": framework } })
            .to_string(),
    }
});
