//! What the keys and the sliders move.

#[derive(Clone, Copy)]
pub struct Selection {
    body: usize,
    vertex: Option<usize>,
}

impl Selection {
    pub(super) fn of(body: usize) -> Self {
        Self { body, vertex: None }
    }

    pub fn body(self) -> usize {
        self.body
    }

    /// The keys move this, if there is one, instead of the whole body.
    pub fn vertex(self) -> Option<usize> {
        self.vertex
    }

    pub(super) fn with_vertex(self, vertex: usize) -> Self {
        Self { vertex: Some(vertex), ..self }
    }

    pub(super) fn with_next_vertex(self) -> Self {
        self.with_vertex(self.vertex.map_or(0, |vertex| vertex + 1))
    }

    /// What is left of it among so many bodies, each with so many vertices that can be moved.
    pub(super) fn within(self, bodies: usize, vertices: impl Fn(usize) -> usize) -> Self {
        let body = self.body.min(bodies - 1);
        Self { body, vertex: self.vertex.filter(|&vertex| vertex < vertices(body)) }
    }
}
