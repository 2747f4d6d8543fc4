//! A run, with what the listing has no need of: which pieces met, on what axis, and whether a
//! touch is on a seam.

use super::algorithms::{HULLS_HIT, PIECES_HIT};
use super::listing::{self, Solid};
use super::not_cut;
use super::piece::Piece;
use crate::collide::Verdict;
use crate::collide::query::gap::Gap;
use crate::collide::query::on_seam;
use crate::geometry::Placed;
use crate::taught::{Digest, Recording, ToValue, Trace};

// These light the listing's steps of the same names.
steps! {
    /// The shapes have become pieces, or hulls.
    Prepared,
    Pair(Pair),
    /// Noted for two pieces that only touch: whether they do so on a seam, inside a shape.
    OnSeam(Pair, bool),
    Decided,
}

/// A piece of each shape, numbered as in [`Placed::pieces`].
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub pieces: [usize; 2],
    /// The widest that any axis shows.
    pub gap: Gap,
}

pub struct Findings {
    pub verdict: Verdict,
    /// Of a long run, it keeps only some of the pairs.
    pub recording: Recording<Step>,
    /// Whether hulls were tested, not pieces.
    pub is_uncut: bool,
    /// How many pairs were measured.
    pub tried: usize,
    /// The pair with the least gap.
    pub closest: Option<Pair>,
}

impl Findings {
    pub fn of_pieces(shapes: [Placed; 2], mistake: Option<&str>) -> Self {
        let is_uncut = mistake == Some(not_cut::ID);
        Self::of(shapes, Recording::new(&PIECES_HIT.code), is_uncut, PIECES_HIT.with(mistake))
    }

    /// All that shadows can tell of uncut shapes.
    pub fn of_hulls(shapes: [Placed; 2]) -> Self {
        Self::of(shapes, Recording::new(&HULLS_HIT.code), true, HULLS_HIT.with(None))
    }

    fn of<'a>(
        shapes: [Placed<'a>; 2],
        mut recording: Recording<Step>,
        is_uncut: bool,
        run: impl Fn(&Piece<'a>, &Piece<'a>, &mut dyn Trace<listing::Step>) -> bool,
    ) -> Self {
        let [a, b] = shapes.map(Piece::whole);
        recording.start(&[("a", &a), ("b", &b)]);
        let mut follower = Follower {
            digest: Digest::new(&mut recording, is_routine),
            pieces: [a, b].map(|whole| if is_uncut { vec![whole] } else { whole.convex_pieces() }),
            has_seams: !is_uncut,
            passed: 0,
            tried: 0,
            closest: None,
            is_overlap: false,
        };
        let is_hit = run(&a, &b, &mut follower);
        let Follower { tried, closest, is_overlap, .. } = follower;
        let verdict = match (is_hit, is_overlap) {
            (false, _) => Verdict::Separated,
            (true, false) => Verdict::Touching,
            (true, true) => Verdict::Overlapping,
        };
        Self { verdict, recording, is_uncut, tried, closest }
    }
}

/// Whether a step cannot end the test.
fn is_routine(step: &Step) -> bool {
    match *step {
        Step::Pair(pair) => pair.gap.verdict() != Verdict::Overlapping,
        Step::OnSeam(_, is_on_seam) => !is_on_seam,
        Step::Prepared | Step::Decided => false,
    }
}

/// Follows the listing through its pairs, and records each in full.
struct Follower<'a, Digested> {
    digest: Digested,
    pieces: [Vec<Piece<'a>>; 2],
    has_seams: bool,
    /// How many pairs the listing has been through, with those sifted out.
    passed: usize,
    tried: usize,
    closest: Option<Pair>,
    is_overlap: bool,
}

impl<Digested: Trace<Step>> Follower<'_, Digested> {
    fn note_pair(&mut self, variables: &[(&'static str, &dyn ToValue)]) {
        let [of_a, of_b] = &self.pieces;
        let pieces = [self.passed / of_b.len(), self.passed % of_b.len()];
        let (a, b) = (&of_a[pieces[0]], &of_b[pieces[1]]);
        self.passed += 1;
        let Some(gap) = a.measure(b) else { return };
        let pair = Pair { pieces, gap };
        self.tried += 1;
        self.closest = self.closest.filter(|old| old.gap.width <= gap.width).or(Some(pair));
        self.is_overlap |= gap.verdict() == Verdict::Overlapping;
        self.digest.note(Step::Pair(pair), variables);
        if self.has_seams && gap.verdict() == Verdict::Touching {
            let is_on_seam = on_seam(&[a.shape], &a.convex, &[b.shape], &b.convex, gap);
            self.digest.note(Step::OnSeam(pair, is_on_seam), &[]);
            if is_on_seam {
                self.is_overlap = true;
                // No later pair can change the verdict.
                self.digest.may_stop();
            }
        }
    }
}

impl<Digested: Trace<Step>> Trace<listing::Step> for Follower<'_, Digested> {
    fn note(&mut self, step: listing::Step, variables: &[(&'static str, &dyn ToValue)]) {
        match step {
            listing::Step::Prepared => self.digest.note(Step::Prepared, variables),
            listing::Step::Pair => self.note_pair(variables),
            listing::Step::OnSeam => {}
            listing::Step::Decided => self.digest.note(Step::Decided, variables),
        }
    }

    fn may_stop(&mut self) -> bool {
        self.digest.may_stop()
    }
}
