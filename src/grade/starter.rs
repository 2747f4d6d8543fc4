//! The file that a student starts from: a function's outline, under its contract.

use unicode_linebreak::linebreaks;

use super::call::{Kind, Returned};
use super::judge::returned_text;
use super::tasks::Task;
use crate::taught::CodeLanguage::{self, CSharp, JavaScript, Python, Rust};
use crate::words::{Rich, Words};

/// A comment fits the window's editor. A Japanese character counts twice.
const COLUMNS: usize = 60;

impl Task {
    /// What the function must do, a paragraph each. It holds in any programming language.
    pub fn contract(&self, words: &Words, language: CodeLanguage) -> Vec<Rich> {
        let code = |text: String| Rich::from(text).restyled(&|span| span.code = true).into();
        let mut message = message!(format!("contract-{}", self.id));
        let values = [("yes", true.into()), ("no", false.into()), ("nothing", Returned::Nothing)];
        for (name, value) in values {
            message.arguments.push((name, code(returned_text(&value, language))));
        }
        for ((name, _), spelt) in self.signature.parameters.iter().zip(self.parameters(language)) {
            message.arguments.push((name, code(spelt)));
        }
        let has_polygon = self.signature.parameters.iter().any(|(_, kind)| *kind == Kind::Polygon);
        let polygons = has_polygon.then(|| words.text("contract-polygons").into());
        [words.say(&message)].into_iter().chain(polygons).collect()
    }

    /// There is none in Rust, which no runner takes.
    pub fn starter(&self, words: &Words, language: CodeLanguage) -> Option<String> {
        let (name, mark) = (self.function(language), language.comment());
        let kinds = self.signature.parameters.iter().map(|(_, kind)| type_name(*kind, language));
        let declare = |(name, kind): (String, &str)| match language {
            Python => format!("{name}: {kind}"),
            CSharp => format!("{kind} {name}"),
            JavaScript | Rust => name,
        };
        let parameters: Vec<String> =
            self.parameters(language).into_iter().zip(kinds).map(declare).collect();
        let (list, answer) = (parameters.join(", "), type_name(self.signature.answer, language));
        let list = match language {
            Python if list.len() > 40 => format!("\n    {},\n", parameters.join(",\n    ")),
            CSharp if list.len() > 30 => format!("\n        {}", parameters.join(",\n        ")),
            _ => list,
        };
        let here = format!("{mark} {}", words.text("starter-here"));
        let code = match language {
            Python => format!("def {name}({list}) -> {answer}:\n    {here}\n    pass\n"),
            JavaScript => format!("function {name}({list}) {{\n    {here}\n}}\n"),
            CSharp => format!(
                "public static class Collisions\n{{\n    public static {answer} {name}({list})\n    \
                 {{\n        {here}\n        throw new NotImplementedException();\n    }}\n}}\n"
            ),
            Rust => return None,
        };
        let mut paragraphs = Vec::from_iter(self.contract(words, language).iter().map(Rich::plain));
        paragraphs.push(words.text(&format!("starter-vectors-{}", language.id())));
        let comments: Vec<String> = paragraphs.iter().map(|text| comment(text, mark)).collect();
        Some([imports(language), &comments.join(&format!("{mark}\n")), &code].concat())
    }
}

fn imports(language: CodeLanguage) -> &'static str {
    match language {
        // With this, the file also runs alone, where there is no Vector.
        Python => "from __future__ import annotations\n\nimport math\n\n\n",
        CSharp => {
            "using System;\nusing System.Collections.Generic;\nusing System.Linq;\n\
             using System.Numerics;\n\n"
        }
        JavaScript | Rust => "",
    }
}

fn type_name(kind: Kind, language: CodeLanguage) -> &'static str {
    let (python, csharp) = match kind {
        Kind::Bool => ("bool", "bool"),
        Kind::Number => ("float", "float"),
        Kind::Vector => ("Vector", "Vector2"),
        Kind::Polygon => ("list[Vector]", "Vector2[]"),
        Kind::Shadow => ("tuple[float, float]", "(float, float)"),
        Kind::NumberOrNothing => ("float | None", "float?"),
        Kind::VectorOrNothing => ("Vector | None", "Vector2?"),
    };
    if language == CSharp { csharp } else { python }
}

/// A paragraph as lines that each start with `mark`.
pub fn comment(text: &str, mark: &str) -> String {
    let width =
        |text: &str| text.chars().map(|it| 1 + usize::from(it >= '\u{3000}')).sum::<usize>();
    let (mut lines, mut start, mut end) = (String::new(), 0, 0);
    let mut add =
        |line: &str| lines += &format!("{mark} {}\n", line.trim_end().replace('\u{a0}', " "));
    for (next, _) in linebreaks(text) {
        if end > start && width(text[start..next].trim_end()) > COLUMNS - 3 {
            add(&text[start..end]);
            start = end;
        }
        end = next;
    }
    add(&text[start..]);
    lines
}
