/// How far a student has come with an exercise or a hunt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Open,
    /// Open, with the hint on show.
    Hinted,
    Solved,
    /// The answer is out, without the student's having found it.
    Told,
}

impl Standing {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Open | Self::Hinted)
    }

    /// An answer that is out stays out, and stays found or told.
    pub(super) fn advance(&mut self, next: Self) {
        if self.is_open() {
            *self = next;
        }
    }
}
