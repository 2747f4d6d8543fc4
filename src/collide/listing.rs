//! The source of an algorithm as students read it: the compiled file, less its trace calls.

use std::ops::Range;

use super::mistakes::Edit;

/// Some functions of one file in this folder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Listing {
    pub file: &'static str,
    pub source: &'static str,
    pub functions: &'static [&'static str],
    pub edits: &'static [Edit],
}

/// `listing!("sat.rs": test, normals)` shows those functions of `src/collide/sat.rs`.
macro_rules! listing {
    ($file:literal: $($function:ident),+) => {
        $crate::collide::listing::Listing {
            file: $file,
            source: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/collide/", $file)),
            functions: &[$(stringify!($function)),+],
            edits: &[],
        }
    };
}
pub(crate) use listing;

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// In the file, counted from 1.
    pub number: u32,
    pub text: String,
}

impl Listing {
    /// As a faulty copy has it, for a scene that runs one in place of the real code.
    pub fn edited(self, edits: &'static [Edit]) -> Self {
        Self { edits, ..self }
    }

    /// The visible lines, with an empty one between functions.
    pub fn lines(&self) -> Vec<Line> {
        let source: Vec<&str> = self.source.lines().collect();
        let mut lines = Vec::new();
        for span in self.functions.iter().filter_map(|name| span_of(name, &source)) {
            if !lines.is_empty() {
                lines.push(Line { number: span.start as u32, text: String::new() });
            }
            let mut in_trace_call = false;
            for index in span {
                let code = source[index].trim();
                if in_trace_call || code.starts_with("trace.") {
                    in_trace_call = !code.ends_with(';');
                } else if !code.starts_with("trace") {
                    lines.push(Line {
                        number: index as u32 + 1,
                        text: without_trace(source[index]),
                    });
                }
            }
        }
        for edit in self.edits {
            lines.retain(|line| !(edit.first + 1..=edit.last).contains(&line.number));
            if let Some(line) = lines.iter_mut().find(|line| line.number == edit.first) {
                line.text = line.text.replace(line.text.trim(), edit.with);
            }
        }
        lines
    }
}

/// The lines of a top-level function, from its doc comment to its closing brace.
fn span_of(function: &str, source: &[&str]) -> Option<Range<usize>> {
    let head = source.iter().position(|line| {
        let signature = line.trim_start_matches("pub ").strip_prefix("fn ");
        signature.and_then(|rest| rest.split(['(', '<']).next()) == Some(function)
    })?;
    let comment = source[..head].iter().rev().take_while(|line| line.starts_with("///")).count();
    let length = source[head..].iter().position(|line| *line == "}")?;
    Some(head - comment..head + length + 1)
}

fn without_trace(line: &str) -> String {
    [", trace: &mut impl Trace<Step>", " && trace.may_stop()", ", &mut Silent", ", trace"]
        .iter()
        .fold(line.to_owned(), |line, plumbing| line.replace(plumbing, ""))
}

/// Which of `lines` hold the statement that ends just above a line of the file.
pub fn statement_before(lines: &[Line], number: u32) -> Option<Range<usize>> {
    let above = lines.iter().enumerate().filter(|(_, line)| line.number < number);
    let (last, _) = above.max_by_key(|(_, line)| line.number)?;
    let indent = |line: &Line| line.text.len() - line.text.trim_start().len();
    let starts_statement = |&index: &usize| {
        let follows_one = index.checked_sub(1).is_none_or(|before| {
            let before = lines[before].text.trim();
            before.is_empty() || before.ends_with([';', '{', '}']) || before.starts_with("//")
        });
        let closes_one = lines[index].text.trim_start().starts_with(['}', ')', ']']);
        follows_one && !closes_one && indent(&lines[index]) <= indent(&lines[last])
    };
    Some((0..=last).rev().find(starts_statement)?..last + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: Listing = Listing {
        file: "sample.rs",
        source: "use x;\n\n/// Doc.\npub fn test(a: f64, trace: &mut impl Trace<Step>) -> bool {\n    \
                 let b = a\n        .abs();\n    trace.note(Step {\n        b,\n    });\n    \
                 if b > 1.0 && trace.may_stop() {\n        return other(b, trace);\n    }\n    \
                 false\n}\n\nfn test_too() {\n}\n",
        functions: &["test"],
        edits: &[],
    };

    #[test]
    fn trace_calls_are_hidden() {
        let text: Vec<String> = SAMPLE.lines().into_iter().map(|line| line.text).collect();
        let expected = "/// Doc.\npub fn test(a: f64) -> bool {\n    let b = a\n        .abs();\n    \
                        if b > 1.0 {\n        return other(b);\n    }\n    false\n}";
        assert_eq!(text.join("\n"), expected);
    }

    #[test]
    fn a_step_lights_the_whole_statement_above_its_call() {
        assert_eq!(statement_before(&SAMPLE.lines(), 7), Some(2..4));
    }
}
