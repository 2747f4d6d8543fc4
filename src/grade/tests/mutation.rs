//! Every one-token change to a reference solution is caught, or changes no answer.
//!
//! A change that passes must be named in a comment above its line, with the reason that it is
//! harmless, and must pass other cases too. Between `<` and `<=` only ties are at stake.

use std::collections::BTreeSet;

use include_dir::{Dir, include_dir};

use super::programs::javascript;
use crate::grade::tasks::Trial;
use crate::grade::{Batch, Report, Ruling, TASKS, Task};

static REFERENCES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/grade/tests/reference");

/// Each token of a group is replaced by each other one.
const GROUPS: &[&[&str]] = &[
    &["+", "-", "*", "/", "%"],
    &["<", "<=", ">", ">=", "===", "!=="],
    &["&&", "||"],
    &["true", "false", "null"],
    &[".x", ".y"],
    &[".min", ".max", ".hypot"],
    &[".sin", ".cos", ".tan"],
    &[".abs", ".sqrt", ".round"],
    &[".some", ".every"],
];
const OTHER_WORDS: &str = "function const let for of if return Math Infinity true false null";

struct Mutant {
    line: usize,
    /// Such as "a→b".
    change: String,
    source: String,
}

#[test]
#[ignore = "runs thousands of programs"]
fn every_change_to_a_reference_is_caught_or_harmless() {
    let mut unexplained = Vec::new();
    for task in &TASKS {
        let file = REFERENCES.get_file(format!("{}.js", task.id)).unwrap();
        let (source, others) = (file.contents_utf8().unwrap(), task.seeded_suite(1));
        assert!(passes(task, source, &task.suite().clear), "{}", task.id);
        let mutants = mutants(source);
        let survivors: Vec<&Mutant> =
            mutants.iter().filter(|it| passes(task, &it.source, &task.suite().clear)).collect();
        println!("{}: {} changes, {} harmless", task.id, mutants.len(), survivors.len());
        for Mutant { line, change, source } in survivors {
            let text = source.lines().nth(line - 1).unwrap();
            let mut excuses = text.split_once("//").unwrap_or_default().1.split(' ');
            let is_explained = ["<→<=", "<=→<", ">→>=", ">=→>"].contains(&change.as_str())
                || excuses.any(|excuse| excuse == change);
            if !is_explained || !passes(task, source, &others.clear) {
                unexplained.push(format!("{}.js:{}: {change}", task.id, line + 1));
            }
        }
    }
    assert!(unexplained.is_empty(), "{}", unexplained.join("\n"));
}

/// The batches grow, since most changes fail at once.
fn passes(task: &'static Task, source: &str, trials: &[Trial]) -> bool {
    let runner = javascript(source);
    if !matches!(runner.wait(), Report::Loaded(_)) {
        return false;
    }
    [0, 16, 100, 700, trials.len()].windows(2).all(|ends| {
        let trials = &trials[ends[0]..ends[1]];
        let cases = trials.iter().map(|trial| trial.case.arguments()).collect();
        runner.send(Batch { signature: task.signature, cases });
        let Report::Replies(replies) = runner.wait() else { return false };
        trials.iter().zip(&replies).all(|(it, reply)| task.rule(&it.truth, reply) == Ruling::Right)
    })
}

fn mutants(source: &str) -> Vec<Mutant> {
    let tokens = tokens(source);
    let mut mutants = Vec::new();
    for function in tokens.chunk_by(|_, (_, token)| *token != "function") {
        let is_variable = |pair: &&[(usize, &str)]| {
            pair[0].1.starts_with(char::is_alphabetic)
                && !OTHER_WORDS.split(' ').any(|word| word == pair[0].1)
                && pair[1].1 != "("
        };
        let variables: BTreeSet<&str> =
            function.windows(2).filter(is_variable).map(|pair| pair[0].1).collect();
        // The function's own line only gives names.
        for &(at, token) in function.iter().skip_while(|(_, token)| *token != "{") {
            for other in replacements(token, &variables).into_iter().filter(|it| it != token) {
                mutants.push(Mutant {
                    line: source[..at].matches('\n').count(),
                    change: format!("{token}→{other}"),
                    source: [&source[..at], &other, &source[at + token.len()..]].concat(),
                });
            }
        }
    }
    mutants
}

fn replacements(token: &str, variables: &BTreeSet<&str>) -> BTreeSet<String> {
    let mut others: Vec<&str> =
        GROUPS.iter().filter(|group| group.contains(&token)).flat_map(|it| it.to_vec()).collect();
    match token {
        "-" | "!" => others.push(""),
        "Infinity" => others.extend(["0", "999"]),
        _ if variables.contains(token) => others.extend(variables),
        _ => {}
    }
    let numbers = token.parse().into_iter().flat_map(|number: i32| [number - 1, number + 1, 0]);
    others.into_iter().map(str::to_owned).chain(numbers.map(|it| it.to_string())).collect()
}

/// Each with its offset. A property keeps its dot.
fn tokens(source: &str) -> Vec<(usize, &str)> {
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        let run = |is_part: fn(char) -> bool| 1 + rest[1..].find(|it| !is_part(it)).unwrap_or(0);
        let length = match first {
            '/' if rest.starts_with("//") => run(|it| it != '\n'),
            '.' if rest.starts_with("...") => 3,
            '.' | '0'..='9' | 'a'..='z' | 'A'..='Z' => run(char::is_alphanumeric),
            '<' | '>' | '=' | '&' | '|' => run(|it| "<>=&|".contains(it)),
            _ => 1,
        };
        if !first.is_whitespace() {
            tokens.push((at, &rest[..length]));
        }
        at += length;
    }
    tokens
}
