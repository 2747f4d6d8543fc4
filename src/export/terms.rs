//! The entries of the glossary for the terms that a handout uses.

use super::booklet::Booklet;
use super::html::{self, element, escaped};
use crate::glossary::{PICTURE_SIZE, Term};

impl Booklet<'_> {
    pub fn entries(&self, terms: &[Term]) -> String {
        let words = self.exporter.words;
        let entry = |term: &Term| {
            let ((sketch, camera), name) = (term.picture(PICTURE_SIZE), term.name(words));
            let text = format!("<b>{}</b><br>{}", escaped(&name), html::rich(&term.meaning(words)));
            let picture = self.exporter.picture(&[sketch], &[camera], self.theme, name);
            element("div.entry", element("figure", picture.svg()) + &element("p", text))
        };
        element("div.entries", terms.iter().map(entry).collect::<String>())
    }
}
