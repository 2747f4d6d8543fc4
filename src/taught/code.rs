use super::edit::Mistake;
use super::value::Value;

/// All that is known of an algorithm without running it.
#[derive(Debug)]
pub struct Code {
    /// The name of its function in Rust, which serves as its id.
    pub function: &'static str,
    pub parameters: &'static [&'static str],
    /// The type that it returns in Rust.
    pub answer: &'static str,
    pub mistakes: &'static [Mistake],
    /// Arguments to try it on.
    pub example: fn() -> Vec<Value>,
    /// What a copied file calls the answer.
    pub prints: &'static str,
}

impl Code {
    pub fn mistake(&self, id: &str) -> Option<&'static Mistake> {
        self.mistakes.iter().find(|mistake| mistake.id == id)
    }
}

impl PartialEq for Code {
    fn eq(&self, other: &Self) -> bool {
        self.function == other.function
    }
}
