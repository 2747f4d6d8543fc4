//! A grade as `shadowgap grade --json` prints it.

use serde::Serialize;
use serde_json::Value;

use super::grade::{Failure, Grade};
use crate::grade::call::{Argument, Reply, Returned};
use crate::taught::CodeLanguage;
use crate::words::Words;

#[derive(Serialize)]
struct Graded {
    id: &'static str,
    passed: bool,
    cases: usize,
    wrong: usize,
    mistake: Option<&'static str>,
    error: Option<String>,
    smallest: Option<Smallest>,
}

#[derive(Serialize)]
struct Smallest {
    arguments: Vec<Value>,
    expected: Value,
    /// Also null if it threw or hung, which `error` then says.
    got: Value,
}

impl Grade {
    /// One entry of the list `tasks`.
    pub fn json(&self, words: &Words, language: CodeLanguage) -> impl Serialize + use<> {
        Graded {
            id: self.task.id,
            passed: self.passed(),
            cases: self.cases,
            wrong: self.wrong,
            mistake: self.mistake,
            error: self.error(language).map(|error| words.say(&error).plain()),
            smallest: self.smallest.as_ref().map(smallest),
        }
    }
}

fn smallest(failure: &Failure) -> Smallest {
    Smallest {
        arguments: failure.case.arguments().iter().map(argument).collect(),
        expected: returned(&failure.expected),
        got: match &failure.got {
            Some((Reply::Returned(got), _)) => returned(got),
            _ => Value::Null,
        },
    }
}

fn argument(argument: &Argument) -> Value {
    match argument {
        Argument::Number(value) => number(*value),
        Argument::Vector(vector) => pair(vector.to_array()),
        Argument::Polygon(corners) => corners.iter().map(|it| pair(it.to_array())).collect(),
    }
}

fn returned(returned: &Returned) -> Value {
    match returned {
        Returned::Nothing => Value::Null,
        Returned::Bool(bool) => (*bool).into(),
        Returned::Number(value) => number(*value),
        Returned::Pair(values) => pair(*values),
        Returned::Other(text) => text.as_str().into(),
    }
}

fn pair(values: [f64; 2]) -> Value {
    values.into_iter().map(number).collect()
}

/// JSON has no NaN or infinity, so those are strings.
fn number(value: f64) -> Value {
    match value {
        _ if !value.is_finite() => value.to_string().into(),
        _ if value.fract() == 0.0 && value.abs() < 1e15 => (value as i64).into(),
        _ => value.into(),
    }
}
