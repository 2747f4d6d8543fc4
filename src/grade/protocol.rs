//! The lines of JSON that pass to and from a program, as `docs/own-code.md` describes them.
//!
//! Nothing here waits or reads a clock, so the desktop and the browser share it.

use std::collections::VecDeque;

use serde_json::{Map, Value, json};

use super::call::{Argument, Batch, Breakdown, Defined, Reply, Report, Returned};
use crate::taught::CodeLanguage;

/// The bytes that one call may print.
pub const FLOOD: usize = 1 << 20;
/// So that a flood of short lines is soon seen as one.
const LEAST_COST_OF_A_LINE: usize = 32;
/// The bytes of one batch's output that are passed on.
const MOST_SHOWN: usize = 1 << 16;
const LONGEST_TEXT: usize = 300;

/// Turns batches into lines for a program, and its lines into reports.
#[derive(Default)]
pub struct Conversation {
    language: CodeLanguage,
    is_loaded: bool,
    /// The size of each batch that awaits its replies, oldest first.
    awaited: VecDeque<usize>,
    replies: Vec<Reply>,
    finished_batches: usize,
    printed_in_call: usize,
    shown_in_batch: usize,
}

impl Conversation {
    /// The language says how the names of functions are spelt.
    pub fn new(language: CodeLanguage) -> Self {
        Self { language, ..Self::default() }
    }

    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    /// Whether the program is loading, or owes a reply.
    pub fn is_busy(&self) -> bool {
        !self.is_loaded || self.case().is_some()
    }

    /// Which batch the program is working on, counted from 0.
    pub(super) fn batch(&self) -> usize {
        self.finished_batches
    }

    /// Which case of its batch the program is working on.
    pub fn case(&self) -> Option<usize> {
        self.awaited.front().map(|_| self.replies.len())
    }

    /// A line for each case. Ask only once the program has loaded, and then take [`Self::finished`],
    /// since a batch may be empty.
    pub fn ask(&mut self, batch: &Batch) -> String {
        self.awaited.push_back(batch.cases.len());
        let function = self.language.function(batch.signature.function);
        let line = |case: &Vec<Argument>| {
            let arguments: Value = case.iter().map(argument).collect();
            format!("{{\"function\":{},\"arguments\":{arguments}}}\n", json!(function))
        };
        batch.cases.iter().map(line).collect()
    }

    /// The replies to the oldest batch, if it has them all.
    pub fn finished(&mut self) -> Option<Report> {
        self.awaited.pop_front_if(|size| *size == self.replies.len())?;
        self.shown_in_batch = 0;
        self.finished_batches += 1;
        Some(Report::Replies(std::mem::take(&mut self.replies)))
    }

    /// Takes a line of the program's output, without its line break.
    pub fn hear(&mut self, line: &str) -> Vec<Report> {
        let mut reports = Vec::new();
        match message(line) {
            Some((before, message)) => {
                reports.extend(self.printed(before));
                reports.extend(self.understand(&message, line));
            }
            None => reports.extend(self.printed(&format!("{line}\n"))),
        }
        reports.extend(std::iter::from_fn(|| self.finished()));
        reports
    }

    fn understand(&mut self, message: &Map<String, Value>, line: &str) -> Option<Report> {
        let at = message.get("line").and_then(count).filter(|line| *line > 0);
        let reply = if let Some(text) = message.get("printed").and_then(Value::as_str) {
            return self.printed(text);
        } else if let Some(code) = message.get("exited") {
            let code = code.as_i64().and_then(|code| code.try_into().ok());
            return Some(Report::Broke(Breakdown::Exited { code }));
        } else if message.contains_key("out_of_memory") {
            return Some(Report::Broke(Breakdown::OutOfMemory));
        } else if let (Some(Value::Array(all)), false) =
            (message.get("functions"), self.is_loaded())
        {
            self.is_loaded = true;
            (self.printed_in_call, self.shown_in_batch) = (0, 0);
            return Some(Report::Loaded(all.iter().filter_map(defined).collect()));
        } else if let Some(text) = message.get("threw").map(short) {
            match (self.is_loaded(), message.get("too_deep")) {
                (false, _) => {
                    let caller = message.get("called_from").and_then(count);
                    let caller = caller.filter(|line| *line > 0 && Some(*line) != at);
                    let (line, inside) = (caller.or(at), caller.and(at));
                    return Some(Report::Broke(Breakdown::NotLoaded { text, line, inside }));
                }
                (true, Some(Value::Bool(true))) => Some(Reply::RecursedTooDeep { line: at }),
                (true, _) => Some(Reply::Threw { text, line: at }),
            }
        } else {
            message.get("returned").map(|value| Reply::Returned(returned(value)))
        };
        let Some(reply) = reply.filter(|_| self.case().is_some()) else {
            return self.printed(&format!("{line}\n"));
        };
        self.printed_in_call = 0;
        self.replies.push(reply);
        None
    }

    fn printed(&mut self, text: &str) -> Option<Report> {
        if text.is_empty() {
            return None;
        }
        self.printed_in_call += text.len().max(LEAST_COST_OF_A_LINE);
        if self.printed_in_call >= FLOOD {
            return Some(Report::Broke(Breakdown::FloodedOutput));
        }
        let shown = &text[..text.floor_char_boundary(MOST_SHOWN - self.shown_in_batch)];
        self.shown_in_batch += shown.len();
        (!shown.is_empty()).then(|| Report::Printed(shown.to_owned()))
    }
}

/// The message in a line, and what was printed before it without a line break.
fn message(line: &str) -> Option<(&str, Map<String, Value>)> {
    if let Ok(message) = serde_json::from_str(line) {
        return Some(("", message));
    }
    let starts = ["{\"returned\"", "{\"threw\"", "{\"functions\"", "{\"printed\"", "{\"out_of_"];
    let (before, rest) = line.split_at(starts.iter().filter_map(|start| line.rfind(start)).max()?);
    // Many languages write a number that is not finite in a way that JSON does not allow.
    let malformed = || {
        let value = rest.strip_prefix("{\"returned\":")?.trim_end().strip_suffix('}')?;
        Some(Map::from_iter([("returned".to_owned(), json!(value.trim()))]))
    };
    Some((before, serde_json::from_str(rest).ok().or_else(malformed)?))
}

fn argument(argument: &Argument) -> Value {
    match argument {
        Argument::Number(number) => json!(number),
        Argument::Vector(vector) => json!(vector.to_array()),
        Argument::Polygon(corners) => corners.iter().map(|at| json!(at.to_array())).collect(),
    }
}

fn defined(function: &Value) -> Option<Defined> {
    let name = function.get("name").unwrap_or(function).as_str()?.to_owned();
    let most = count(&function["most"]).unwrap_or(usize::MAX);
    Some(Defined { name, arguments: count(&function["least"]).map(|least| least..=most) })
}

fn count(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}

fn returned(value: &Value) -> Returned {
    let not_finite = |text: &str| text.parse().ok().filter(|number: &f64| !number.is_finite());
    let number = |value: &Value| value.as_f64().or_else(|| not_finite(value.as_str()?));
    let pair = || match value.as_array()?.as_slice() {
        [x, y] => Some(Returned::Pair([number(x)?, number(y)?])),
        _ => None,
    };
    match value {
        Value::Null => Returned::Nothing,
        Value::Bool(truth) => Returned::Bool(*truth),
        _ => number(value)
            .map(Returned::Number)
            .or_else(pair)
            .unwrap_or_else(|| Returned::Other(short(value))),
    }
}

fn short(value: &Value) -> String {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    text.chars().take(LONGEST_TEXT).collect()
}
