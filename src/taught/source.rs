//! Reading a listing's file. The build script shares this.
//!
//! A file is a row of definitions, each after an empty line. Their names are unique across all
//! folders, so a listing can gather whatever its function mentions.
//!
//! A comment at the end of a line names the steps that light it: `@Gap` always, `@Gap.stop` when
//! that step causes the early return, `@Gap.end` when it is the last of a run without one, and
//! `@Gap.else` when it is neither. Within a step, `@Gap.if` is lit when the body of its `if` ran,
//! `@Gap.not-if` when that did not, and `@Gap.elif` when the body of its `else if` did.
//! Those comments are not shown, nor is anything in the Rust that only reports to the trace.

/// What follows a step, or which way it went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Continues,
    Stops,
    Ends,
    EntersIf,
    PassesIf,
    EntersElseIf,
}

impl Outcome {
    /// In a run of `count` steps that would have returned after `stop` of them.
    pub fn of(step: usize, count: usize, stop: Option<usize>) -> Self {
        match stop {
            Some(stop) if step + 1 == stop => Self::Stops,
            None if step + 1 == count => Self::Ends,
            _ => Self::Continues,
        }
    }
}

#[derive(Clone, Debug)]
pub struct SourceLine<'a> {
    pub written: &'a str,
    /// `None` for a line that only reports to the trace.
    pub shown: Option<String>,
    /// The steps that light it, each perhaps only with one outcome.
    pub steps: Vec<(&'a str, Option<Outcome>)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Import,
    Constant,
    Type,
    Function,
}

#[derive(Clone, Debug)]
pub struct Definition<'a> {
    pub name: &'a str,
    pub kind: Kind,
    /// Rises down the file.
    pub place: usize,
    pub lines: Vec<SourceLine<'a>>,
}

pub fn lines(text: &str) -> Vec<SourceLine<'_>> {
    let mut in_note = false;
    let read = |written| {
        let (code, steps) = split_off_steps(written);
        let is_note = in_note || code.trim_start().starts_with("note!(");
        in_note = is_note && !code.ends_with(';');
        let is_hidden = is_note || code.trim_start().starts_with("trace: ");
        SourceLine { written, shown: (!is_hidden).then(|| without_trace(code)), steps }
    };
    text.lines().map(read).collect()
}

fn split_off_steps(line: &str) -> (&str, Vec<(&str, Option<Outcome>)>) {
    let Some((code, steps)) = line.split_once(" // @").or(line.split_once(" # @")) else {
        return (line, Vec::new());
    };
    let steps = steps.split(" @").map(|step| match step.split_once('.') {
        Some((name, "stop")) => (name, Some(Outcome::Stops)),
        Some((name, "end")) => (name, Some(Outcome::Ends)),
        Some((name, "else")) => (name, Some(Outcome::Continues)),
        Some((name, "if")) => (name, Some(Outcome::EntersIf)),
        Some((name, "not-if")) => (name, Some(Outcome::PassesIf)),
        Some((name, "elif")) => (name, Some(Outcome::EntersElseIf)),
        _ => (step, None),
    });
    (code.trim_end(), steps.collect())
}

fn without_trace(code: &str) -> String {
    // An `a || b` needs brackets only for the sake of what is hidden after it.
    let bracketed = code.strip_suffix(") && trace.may_stop() {").filter(|rest| rest.contains("||"));
    if let Some((indent, condition)) = bracketed.and_then(|rest| rest.split_once("if (")) {
        return format!("{indent}if {condition} {{");
    }
    [", trace: &mut impl Trace<Step>", " && trace.may_stop()", ", &mut Silent", ", trace"]
        .iter()
        .fold(code.to_owned(), |code, plumbing| code.replace(plumbing, ""))
}

/// A Rust `impl` counts as part of the definition above it.
pub fn definitions(text: &str) -> Vec<Definition<'_>> {
    let lines = lines(text);
    let belong_together = |above: &SourceLine, below: &SourceLine| {
        !above.written.is_empty()
            || below.written.is_empty()
            || [" ", "impl"].iter().any(|start| below.written.starts_with(start))
    };
    let named = lines.chunk_by(belong_together).enumerate().filter_map(|(place, lines)| {
        let lines = &lines[..=lines.iter().rposition(|line| !line.written.is_empty())?];
        let head = lines.iter().find(|line| !line.written.starts_with(['/', '#', '@', ' ']))?;
        let (name, kind) = name_in(head.written)?;
        Some(Definition { name, kind, place, lines: lines.to_vec() })
    });
    named.collect()
}

/// Each word, with the text before it and after it.
pub fn words(line: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    let is_between = |character: char| !character.is_alphanumeric() && character != '_';
    let mut start = 0;
    line.split_inclusive(is_between).filter_map(move |piece| {
        let (at, word) = (start, piece.trim_end_matches(is_between));
        start += piece.len();
        (!word.is_empty()).then(|| (&line[..at], word, &line[at + word.len()..]))
    })
}

fn name_in(head: &str) -> Option<(&str, Kind)> {
    const TYPES: [&str; 7] = ["class", "struct", "record", "trait", "type", "enum", "interface"];
    if ["import ", "from ", "use ", "using "].iter().any(|start| head.starts_with(start)) {
        return Some((words(head).last()?.1, Kind::Import));
    }
    words(head).filter(|(_, word, _)| !TYPES.contains(word)).find_map(|(before, word, after)| {
        let keyword = before.split_whitespace().last().unwrap_or_default();
        if TYPES.contains(&keyword) {
            Some((word, Kind::Type))
        } else if keyword == "fn" || after.starts_with('(') {
            Some((word, Kind::Function))
        } else {
            (after.starts_with(" =") || after.starts_with(':')).then_some((word, Kind::Constant))
        }
    })
}

/// Where some lines stand among others, whatever their indents. `None` unless they do just once.
pub fn find_once(wanted: &str, among: &[&str]) -> Option<std::ops::Range<usize>> {
    let wanted: Vec<&str> = wanted.trim().lines().map(str::trim).collect();
    let is_match = |lines: &[&str]| lines.iter().map(|line| line.trim()).eq(wanted.iter().copied());
    let mut starts = among.windows(wanted.len()).enumerate().filter(|(_, lines)| is_match(lines));
    let (start, _) = starts.next().filter(|_| starts.next().is_none())?;
    Some(start..start + wanted.len())
}
