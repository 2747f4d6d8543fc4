//! What the scenes that show A − B share: their two panes, and their formulas.

mod bounds;
mod pane;
mod room;
mod shadows;

use crate::collide::Verdict;
use crate::explain::{SceneContext, Setup};
use crate::lesson::Scene;
use crate::taught::gjk::Corner;
use crate::words::{Rich, Words};

pub use bounds::{bounds, evidence};
pub use pane::Pane;
pub use room::Room;

pub const PANES: usize = 2;

pub fn are_convex(scene: &Scene, a: usize, b: usize) -> bool {
    a != b && [a, b].iter().all(|&body| scene.bodies[body].shape.is_convex())
}

/// "A − B".
pub fn name(setup: &Setup) -> Rich {
    let [a, b] = setup.names();
    rich![a, "\u{a0}−\u{a0}", b].bold()
}

/// A message that may name the two shapes, and their difference.
pub fn caption(context: SceneContext<'_>, id: String) -> Rich {
    let [a, b] = context.names();
    say!(context.words, id, a = a, b = b, whole = name(&context))
}

/// "w = (3.00, 1.00) − (1.00, 0.50) = (2.00, 0.50)", tagged with the symbol.
pub fn subtraction(context: SceneContext<'_>, symbol: &str, corner: Corner) -> Rich {
    let [a, b] = [0, 1].map(|which| {
        context.words.vector([corner.on_a, corner.on_b][which]).role(context.roles()[which])
    });
    rich![symbol, " = ", a, " − ", b, " = ", context.words.vector(corner.point).bold()].tag(symbol)
}

/// A gap on one side only. Where it is negative, A − B reaches that far past the origin.
pub fn gap_or_reach(words: &Words, gap: f64) -> Rich {
    match Verdict::from_gap(gap) {
        Verdict::Overlapping => say!(words, "difference-reach", size = words.gap_size(gap)),
        _ => words.gap(gap),
    }
}

#[cfg(test)]
mod tests;
