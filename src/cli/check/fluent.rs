//! Compares a language's Fluent files with the English ones.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser;

use crate::words::{Language, Message};

pub fn problems(language: Language) -> Vec<Message> {
    compare(language.sources(), Language::ENGLISH.sources())
}

fn compare<'a>(
    own: impl IntoIterator<Item = &'a str>,
    english: impl IntoIterator<Item = &'a str>,
) -> Vec<Message> {
    let mut problems = Vec::new();
    let (own, english) = (messages(own, &mut problems), messages(english, &mut Vec::new()));
    for (&id, original) in &english {
        match own.get(id) {
            None => problems.push(message!("check-message-missing", id = id)),
            Some(arguments) if !arguments.can_translate(original) => {
                let [found, expected] = [arguments, original].map(Arguments::listed);
                let id = message!(
                    "check-message-arguments",
                    id = id,
                    found = found,
                    expected = expected
                );
                problems.push(id);
            }
            Some(_) => {}
        }
    }
    let strays = own.into_keys().filter(|id| !english.contains_key(id));
    problems.extend(strays.map(|id| message!("check-message-stray", id = id)));
    problems
}

fn messages<'a>(
    sources: impl IntoIterator<Item = &'a str>,
    problems: &mut Vec<Message>,
) -> BTreeMap<&'a str, Arguments<'a>> {
    let mut messages = BTreeMap::new();
    let salvaged = |source| parser::parse(source).unwrap_or_else(|(resource, _)| resource);
    for entry in sources.into_iter().flat_map(|source| salvaged(source).body) {
        match entry {
            Entry::Message(message) => {
                let mut arguments = Arguments::default();
                message.value.iter().for_each(|pattern| arguments.add_pattern(pattern));
                if messages.insert(message.id.name, arguments).is_some() {
                    problems.push(message!("check-message-twice", id = message.id.name));
                }
            }
            Entry::Junk { content } => {
                let text = content.lines().next().unwrap_or_default();
                problems.push(message!("check-message-invalid", text = text));
            }
            _ => {}
        }
    }
    messages
}

#[derive(Default)]
struct Arguments<'a> {
    all: BTreeSet<&'a str>,
    /// Those that appear in the text, and do not merely choose a form of it.
    shown: BTreeSet<&'a str>,
}

impl<'a> Arguments<'a> {
    /// A language without plurals need not choose a form.
    fn can_translate(&self, original: &Self) -> bool {
        self.all.is_subset(&original.all) && self.shown.is_superset(&original.shown)
    }

    fn listed(&self) -> String {
        self.all.iter().map(|name| format!("${name}")).collect::<Vec<_>>().join(" ")
    }

    fn add_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.all.insert(id.name);
                self.shown.insert(id.name);
            }
            Expression::Inline(InlineExpression::Placeable { expression }) => {
                self.add_expression(expression);
            }
            Expression::Inline(_) => {}
            Expression::Select { selector, variants } => {
                if let InlineExpression::VariableReference { id } = selector {
                    self.all.insert(id.name);
                }
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENGLISH: &str =
        "hello = Hello, { $name }\nshapes = { $count ->\n[one] A\n*[other] B\n}\n";

    fn found(translation: &str) -> Vec<String> {
        compare([translation], [ENGLISH]).into_iter().map(|problem| problem.id.into()).collect()
    }

    #[test]
    fn a_translation_may_do_without_plural_forms() {
        assert_eq!(found("hello = { $name }さん\nshapes = 図形\n"), [""; 0]);
    }

    #[test]
    fn each_kind_of_slip_is_found() {
        let slips = [
            ("hello = { $name }\n", "missing"),
            ("hello = { $name }\nshapes = A\nextra = B\n", "stray"),
            ("hello = Ahoj\nshapes = A\n", "arguments"),
            ("hello = { $name }\nshapes = { $pocet }\n", "arguments"),
            ("hello = { $name }\nshapes = A\nshapes = B\n", "twice"),
            ("hello = { $name }\nshapes = A\noops\n", "invalid"),
        ];
        for (translation, slip) in slips {
            assert_eq!(found(translation), [format!("check-message-{slip}")]);
        }
    }
}
