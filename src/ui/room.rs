//! What shape of window the interface is in.

use egui::{Context, Vec2, vec2};

use super::state::PageState;

/// In a narrower window, the side panels fold into one.
pub const WIDE: f32 = 1200.0;

/// As a phone or a tablet is held. The panel then goes under the figure.
pub fn is_upright(window: Vec2) -> bool {
    window.x < 0.8 * window.y && window.x < WIDE
}

/// The interface shrinks to keep this many points in a window.
pub fn least_room(window: Vec2) -> Vec2 {
    if is_upright(window) { vec2(450.0, 760.0) } else { vec2(760.0, 520.0) }
}

/// On an upright screen, an open question takes the place of the steps, which it hides anyway.
pub fn question_needs_the_room(ctx: &Context, state: &PageState) -> bool {
    is_upright(ctx.screen_rect().size()) && state.is_locked()
}
