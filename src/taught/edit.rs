/// A faulty copy of an algorithm, as `mistakes.toml` describes it.
#[derive(Debug, PartialEq)]
pub struct Mistake {
    pub id: &'static str,
    pub edits: &'static [Edit],
}

/// Some lines of a listing, and what a mistake has in their place.
#[derive(Debug, PartialEq)]
pub struct Edit {
    /// Of the listing's file.
    pub ending: &'static str,
    pub right: &'static str,
    pub wrong: &'static str,
    /// Those of the mistake's lines that contain this have nothing wrong in themselves.
    pub sound: Option<&'static str>,
}
