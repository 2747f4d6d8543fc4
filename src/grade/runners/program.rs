use std::path::PathBuf;

use crate::taught::CodeLanguage;

#[derive(Clone, Debug, PartialEq)]
pub enum Program {
    Source {
        language: CodeLanguage,
        text: String,
        /// Where its file is, if it has one. Python finds the student's other modules there.
        folder: Option<PathBuf>,
    },
    /// A line for the system's shell, which starts a program that speaks the protocol itself.
    Command {
        line: String,
        /// What `{file}` in the line stands for.
        file: Option<PathBuf>,
    },
}

impl Program {
    /// How its functions are spelt. A command uses Python's names.
    pub fn language(&self) -> CodeLanguage {
        match self {
            Self::Source { language, .. } => *language,
            Self::Command { .. } => CodeLanguage::Python,
        }
    }
}
