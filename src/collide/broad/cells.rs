//! A list of bodies for each cell of a grid.

use std::iter::successors;

/// All the lists share one vector. A vector each would spend most of a step on allocating.
pub struct Cells {
    /// For each cell, where its newest entry is.
    newest: Vec<usize>,
    entries: Vec<Entry>,
}

struct Entry {
    body: usize,
    /// Where the entry before it in the same cell is.
    older: usize,
}

/// Past the end of any vector.
const NOWHERE: usize = usize::MAX;

impl Cells {
    pub fn empty(count: usize) -> Self {
        Self { newest: vec![NOWHERE; count], entries: Vec::new() }
    }

    #[inline]
    pub fn add(&mut self, cell: usize, body: usize) {
        self.entries.push(Entry { body, older: self.newest[cell] });
        self.newest[cell] = self.entries.len() - 1;
    }

    #[inline]
    pub fn bodies_in(&self, cell: usize) -> impl Iterator<Item = usize> {
        let newest = self.entries.get(self.newest[cell]);
        successors(newest, |entry| self.entries.get(entry.older)).map(|entry| entry.body)
    }
}
