//! TOML values that know their key and line, however they were written: under a header, inline
//! or with dotted keys.

use std::collections::BTreeMap;

use glam::DVec2;
use toml_edit::{ArrayOfTables, Item, Table, TableLike, Value};

use super::syntax::{Lines, Read};
use crate::lesson::limits::ENTRIES;
use crate::lesson::rules::{AUTO, check_name, check_number};
use crate::lesson::{Problem, Text, advice, clean_name};
use crate::words::Message;
use crate::words::typed::excerpt;

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    /// The items of a list have the list's key.
    pub key: &'a str,
    pub line: usize,
    content: Content<'a>,
    lines: &'a Lines,
}

#[derive(Clone, Copy)]
enum Content<'a> {
    Value(&'a Value),
    Table(&'a Table),
    Tables(&'a ArrayOfTables),
}

/// The entries of one table, in the order written.
pub struct Section<'a> {
    pub line: usize,
    pub entries: Vec<Entry<'a>>,
}

impl<'a> Section<'a> {
    pub fn new(table: &'a dyn TableLike, line: usize, lines: &'a Lines) -> Self {
        let entry = |(key, item): (&'a str, &'a Item)| {
            let content = match item {
                Item::Value(value) => Content::Value(value),
                Item::Table(table) => Content::Table(table),
                Item::ArrayOfTables(tables) => Content::Tables(tables),
                Item::None => return None,
            };
            let span = table.key(key)?.span();
            let line = span.map_or(line, |span| lines.line_at(span.start));
            Some(Entry { key, line, content, lines })
        };
        Self { line, entries: table.iter().filter_map(entry).collect() }
    }

    /// Refuses any other key.
    pub fn allow(self, keys: &[&str]) -> Read<Self> {
        match self.entries.iter().find(|entry| !keys.contains(&entry.key)) {
            Some(stray) => Err(stray.problem(super::keys::unknown(stray.key, keys))),
            None => Ok(self),
        }
    }

    pub fn get(&self, key: &str) -> Option<Entry<'a>> {
        self.entries.iter().find(|entry| entry.key == key).copied()
    }

    pub fn need(&self, key: &str) -> Read<Entry<'a>> {
        self.get(key).ok_or_else(|| Problem::at(self.line, super::keys::missing(key)))
    }

    pub fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(Entry<'a>) -> Read<T>,
    ) -> Read<Option<T>> {
        self.get(key).map(read).transpose()
    }

    /// Reads each item of a list that may be absent.
    pub fn each<T>(&self, key: &str, read: impl FnMut(Entry<'a>) -> Read<T>) -> Read<Vec<T>> {
        let items = self.optional(key, |list| list.items(ENTRIES))?;
        items.into_iter().flatten().map(read).collect()
    }

    /// The line of a key, or else of the table.
    pub fn line_of(&self, key: &str) -> usize {
        self.get(key).map_or(self.line, |entry| entry.line)
    }
}

impl<'a> Entry<'a> {
    pub fn problem(self, message: Message) -> Problem {
        Problem::at(self.line, message)
    }

    /// A problem whose message needs only the key.
    pub fn refuse(self, id: &'static str) -> Problem {
        self.problem(message!(id, key = excerpt(self.key)))
    }

    pub fn value(self) -> Option<&'a Value> {
        match self.content {
            Content::Value(value) => Some(value),
            _ => None,
        }
    }

    pub fn as_str(self) -> Option<&'a str> {
        self.value()?.as_str()
    }

    /// Whether it is this word, in any letter case.
    pub fn is(self, word: &str) -> bool {
        self.as_str().is_some_and(|text| text.trim().eq_ignore_ascii_case(word))
    }

    pub fn is_list(self) -> bool {
        matches!(self.content, Content::Value(Value::Array(_)) | Content::Tables(_))
    }

    pub fn as_section(self) -> Option<Section<'a>> {
        let table: &dyn TableLike = match self.content {
            Content::Table(table) => table,
            _ => self.value()?.as_inline_table()?,
        };
        Some(Section::new(table, self.line, self.lines))
    }

    pub fn section(self) -> Read<Section<'a>> {
        self.as_section().ok_or_else(|| self.refuse("expected-table"))
    }

    /// The items of a list. A lone table or string counts as a list of one.
    pub fn items(self, most: usize) -> Read<Vec<Self>> {
        let item = |content, span: Option<std::ops::Range<usize>>| {
            let line = span.map_or(self.line, |span| self.lines.line_at(span.start));
            Self { content, line, ..self }
        };
        let items: Vec<Self> = match self.content {
            Content::Tables(tables) => {
                tables.iter().map(|table| item(Content::Table(table), table.span())).collect()
            }
            Content::Value(Value::Array(values)) => {
                values.iter().map(|value| item(Content::Value(value), value.span())).collect()
            }
            _ => vec![self],
        };
        match items.get(most) {
            Some(extra) => Err(extra.too_many(self.key, most)),
            None => Ok(items),
        }
    }

    pub fn too_many(self, key: &str, most: usize) -> Problem {
        self.problem(message!("file-too-many", key = excerpt(key), most = most))
    }

    pub fn number(self) -> Read<f64> {
        let number = match self.value() {
            Some(Value::Integer(whole)) => *whole.value() as f64,
            Some(Value::Float(float)) => *float.value(),
            _ => return Err(self.refuse("expected-number")),
        };
        check_number(self.key, number).map_err(|message| self.problem(message))?;
        Ok(number)
    }

    /// A whole number from 1 up.
    pub fn count(self) -> Read<usize> {
        let count = self.number().ok().filter(|number| *number >= 1.0 && number.fract() == 0.0);
        count.map(|count| count as usize).ok_or_else(|| self.refuse("expected-count"))
    }

    /// Exactly `N` items, or else the message `expected`.
    pub fn tuple<const N: usize>(self, expected: &'static str) -> Read<[Self; N]> {
        let items = self.items(N).ok().and_then(|items| items.try_into().ok());
        items.ok_or_else(|| self.refuse(expected))
    }

    pub fn vector(self) -> Read<DVec2> {
        let [x, y] = self.tuple("expected-vector")?;
        if x.is_list() || y.is_list() {
            return Err(self.refuse("expected-vector"));
        }
        Ok(DVec2::new(x.number()?, y.number()?))
    }

    pub fn flag(self) -> Read<bool> {
        self.value().and_then(Value::as_bool).ok_or_else(|| self.refuse("expected-flag"))
    }

    pub fn string(self) -> Read<&'a str> {
        self.as_str().ok_or_else(|| self.refuse("expected-string"))
    }

    pub fn name(self) -> Read<String> {
        self.as_name(self.string()?)
    }

    pub fn as_name(self, text: &str) -> Read<String> {
        let name = clean_name(text);
        check_name(&name).map_err(|message| self.problem(message))?;
        Ok(name)
    }

    pub fn name_or_auto(self) -> Read<Option<String>> {
        Ok(Some(self.name()?).filter(|name| name != AUTO))
    }

    /// One of `choices`, in any letter case.
    pub fn choice(self, choices: &[&'static str]) -> Read<&'static str> {
        let word = self.string()?;
        choices.iter().copied().find(|choice| self.is(choice)).ok_or_else(|| {
            let (word, advice) = (excerpt(word), advice(word, choices.iter().copied()));
            self.problem(message!("unknown-choice", key = self.key, word = word, advice = advice))
        })
    }

    pub fn text(self) -> Read<Text> {
        if let Some(text) = self.as_str() {
            return Ok(Text::Single(text.to_owned()));
        }
        let languages = self.as_section().filter(|section| !section.entries.is_empty());
        let languages = languages.ok_or_else(|| self.refuse("expected-text"))?.entries;
        if let Some(extra) = languages.get(ENTRIES) {
            return Err(extra.too_many(self.key, ENTRIES));
        }
        let translation = |entry: Self| Ok((entry.language()?, entry.string()?.to_owned()));
        let texts: Read<BTreeMap<_, _>> = languages.into_iter().map(translation).collect();
        texts.map(Text::Translated)
    }

    fn language(self) -> Read<String> {
        let code = self.key;
        let is_code = matches!(code.len(), 2 | 3) && code.bytes().all(|c| c.is_ascii_lowercase());
        let advice = match code {
            // Countries' codes, which are easily taken for their languages'.
            "cz" => message!("advice-did-you-mean", word = "cs"),
            "jp" => message!("advice-did-you-mean", word = "ja"),
            _ if is_code => return Ok(code.to_owned()),
            _ => message!("advice-language-codes"),
        };
        Err(self.problem(message!("unknown-language", code = excerpt(code), advice = advice)))
    }
}
