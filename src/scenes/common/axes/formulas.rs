//! The arithmetic of one axis, in symbols and in numbers.

use glam::DVec2;

use crate::collide::Verdict;
use crate::explain::{Explanation, SceneContext};
use crate::geometry::Interval;
use crate::words::{Rich, Tag, Words};

/// A formula lists no more numbers than this.
pub const MOST_LISTED: usize = 6;

/// "n₂" for the trial with index 1.
pub fn normal_name(index: usize) -> Rich {
    Rich::from(format!("n{}", Words::subscript(index + 1))).tag(("normal", index))
}

/// "axis 2" for the trial with index 1. One that runs against the grid says so, since its numbers
/// then have the opposite sign to the grid's.
pub fn axis_name(words: &Words, index: usize, direction: DVec2) -> Rich {
    let opposes = |way: &(DVec2, &str)| direction.abs_diff_eq(-way.0, 1e-3);
    match [(DVec2::X, "x"), (DVec2::Y, "y")].into_iter().find(opposes) {
        Some((_, coordinate)) => {
            say!(words, "axis-against-grid", axis = index + 1, coordinate = coordinate)
        }
        None => say!(words, "axis-numbered", axis = index + 1),
    }
}

/// The tag of the low (0) or high (1) end of the first or second shadow.
pub fn end_tag(which: usize, end: usize) -> (&'static str, usize) {
    (["min", "max"][end], which)
}

/// "[min, max]" for the shadow of the first or the second of the pair.
pub fn shadow_ends(context: SceneContext<'_>, which: usize, shadow: Interval) -> Rich {
    let end =
        |end: usize| context.words.number([shadow.min, shadow.max][end]).tag(end_tag(which, end));
    rich!["[", context.words.list([0, 1].map(end)), "]"].role(context.roles()[which]).bold()
}

/// How the first or the second of the pair casts its shadow on the axis called `name`.
pub fn explain_shadow(
    context: SceneContext<'_>,
    which: usize,
    axis: DVec2,
    name: Rich,
    shadow: Interval,
) -> Explanation {
    let (words, role, placed) = (context.words, context.roles()[which], context.placed()[which]);
    let corners = placed.corners();
    let (id, working) = if let Some(circle) = placed.as_circle() {
        let middle = words.number(circle.centre.dot(axis)).tag(("corner", which));
        let numbers = rich![middle, " ± ", words.number(circle.radius)].role(role);
        ("axis-circle-caption", rich!["c · ", name, " ± r = ", numbers])
    } else if corners.is_empty() {
        ("axis-outline-caption", rich!["v · ", name])
    } else {
        let listed = corners.iter().take(MOST_LISTED).enumerate();
        let products = listed
            .map(|(corner, at)| words.number(at.dot(axis)).tag(("corner", 2 * corner + which)));
        let products =
            words.list(products.chain((corners.len() > MOST_LISTED).then(|| "…".into())));
        ("axis-shadow-caption", rich!["v · ", name, " = ", products.role(role)])
    };
    Explanation {
        caption: say!(words, id, shape = &context.names()[which]),
        formula: rich![working, "   →   ", shadow_ends(context, which, shadow)],
    }
}

/// The two ends that decide whether the shadows meet, and the gap that they leave.
pub fn comparison(
    context: SceneContext<'_>,
    shadows: [Interval; 2],
    gap: f64,
    tag: impl Into<Tag>,
) -> Rich {
    let (words, [a, b]) = (context.words, shadows);
    let (high, low) = if b.min - a.max >= a.min - b.max { (1, 0) } else { (0, 1) };
    let [left, sign, right] =
        words.compare(shadows[high].min, shadows[low].max, Verdict::from_gap(gap));
    let styled = |text: Rich, which: usize, end: usize| {
        text.role(context.roles()[which]).bold().tag(end_tag(which, end))
    };
    let left = styled(rich!["min ", &context.names()[high], " = ", left], high, 0);
    let right = styled(rich![right, " = max ", &context.names()[low]], low, 1);
    rich![left, " ", sign, " ", right, "   →   ", words.gap(gap).bold().tag(tag)]
}
