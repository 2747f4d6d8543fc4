use std::path::Path;

use serde::{Deserialize, Serialize};

/// A programming language that listings are written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CodeLanguage {
    #[default]
    Python,
    CSharp,
    JavaScript,
    Rust,
}

impl CodeLanguage {
    pub const ALL: [Self; 4] = [Self::Python, Self::CSharp, Self::JavaScript, Self::Rust];

    /// Those in which a student's code can be run.
    pub const RUNNABLE: [Self; 3] = [Self::JavaScript, Self::Python, Self::CSharp];

    /// A reader of Rust writes the language that needs nothing installed.
    pub fn or_runnable(self) -> Self {
        if Self::RUNNABLE.contains(&self) { self } else { Self::JavaScript }
    }

    /// By the ending of its name.
    pub fn runnable_for(file: &Path) -> Option<Self> {
        let ending = file.extension()?;
        Self::RUNNABLE.into_iter().find(|language| ending.eq_ignore_ascii_case(language.ending()))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::CSharp => "C#",
            Self::JavaScript => "JavaScript",
            Self::Rust => "Rust",
        }
    }

    /// As settings and the command line have it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::CSharp => "csharp",
            Self::JavaScript => "javascript",
            Self::Rust => "rust",
        }
    }

    /// Of a file's name.
    pub fn ending(self) -> &'static str {
        match self {
            Self::Python => "py",
            Self::CSharp => "cs",
            Self::JavaScript => "js",
            Self::Rust => "rs",
        }
    }

    /// What starts a comment.
    pub fn comment(self) -> &'static str {
        if self == Self::Python { "#" } else { "//" }
    }

    /// How a function with this Rust name is spelt.
    pub fn function(self, name: &str) -> String {
        let (first, rest) = name.split_at(1);
        match self {
            Self::CSharp => first.to_uppercase() + &self.variable(rest),
            _ => self.variable(name),
        }
    }

    /// How a variable with this Rust name is spelt.
    pub fn variable(self, name: &str) -> String {
        if matches!(self, Self::Python | Self::Rust) {
            return name.to_owned();
        }
        let mut words = name.split('_');
        let first = words.next().unwrap_or_default().to_owned();
        words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
    }
}
