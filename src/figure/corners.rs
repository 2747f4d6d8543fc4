//! A figure's title and badges, in its top corners.

use egui::{Align, Rect, Stroke, Vec2, pos2, vec2};

use super::screen_point::pos;
use super::{Badge, Camera, Drawing, Renderer, Sketch, Style, Typeset};
use crate::words::Role;

const MARGIN: f32 = 14.0;

/// Their drawing, and the places that they take.
pub fn draw(sketch: &Sketch, camera: &Camera, renderer: Renderer<'_>) -> (Drawing, Vec<Rect>) {
    let (mut drawing, theme, width) = (Drawing::default(), renderer.theme, camera.size.x as f32);
    let mut title = Rect::NOTHING;
    if !sketch.title.is_empty() {
        let style = Style::sized(14.0).bold().role(Role::Muted);
        let text = Typeset::new(renderer.fonts, &sketch.title, style, within(width, 300.0));
        let rect = Rect::from_min_size(pos2(MARGIN, MARGIN), text.size);
        title = rect.expand2(vec2(7.0, 4.0));
        drawing.add_plate(title, 6.0, theme.paper, Stroke::NONE);
        drawing.add_text(text, rect.min, 1.0, renderer);
    }
    let plates: Vec<Plate> =
        sketch.badges.iter().map(|badge| Plate::new(badge, width, renderer)).collect();
    // Badges change sides rather than hide something that can be grabbed.
    let hides_a_handle = |places: &[Rect]| {
        let mut grips = sketch.handles.iter().map(|handle| camera.to_screen(handle.area.middle()));
        grips.any(|grip| places.iter().any(|place| place.expand(8.0).contains(pos(grip))))
    };
    let [right, left] = [Align::Max, Align::Min].map(|side| stack(&plates, side, width, title));
    let mut places = if hides_a_handle(&right) && !hides_a_handle(&left) { left } else { right };
    for (Plate { text, role, padding, radius }, &place) in plates.into_iter().zip(&places) {
        drawing.add_plate(place, radius, theme.wash(role), Stroke::new(1.0, theme.text(role)));
        drawing.add_text(text, place.min + padding, 1.0, renderer);
    }
    places.extend(title.is_positive().then_some(title));
    (drawing, places)
}

/// The width at which to wrap a text in a pane.
pub fn within(pane_width: f32, wanted: f32) -> f32 {
    wanted.min(pane_width - 50.0).max(60.0)
}

struct Plate {
    text: Typeset,
    role: Role,
    padding: Vec2,
    radius: f32,
}

impl Plate {
    fn new(Badge { text, role, is_note }: &Badge, pane_width: f32, renderer: Renderer<'_>) -> Self {
        let (style, width, padding, radius) = match is_note {
            true => (Style::sized(13.0), 290.0, vec2(11.0, 7.0), 8.0),
            false => (Style::sized(16.0).bold(), 420.0, vec2(17.0, 7.0), 17.0),
        };
        let text = Typeset::new(renderer.fonts, text, style.role(*role), within(pane_width, width));
        Self { text, role: *role, padding, radius }
    }
}

/// Down from a top corner, and clear of the title.
fn stack(plates: &[Plate], side: Align, pane_width: f32, title: Rect) -> Vec<Rect> {
    let mut top = MARGIN;
    let place = |plate: &Plate| {
        let size = plate.text.size + 2.0 * plate.padding;
        let left = side.align_size_within_range(size.x, MARGIN..=pane_width - MARGIN).min;
        if left < title.right() {
            top = top.max(title.bottom() + 4.0);
        }
        let rect = Rect::from_min_size(pos2(left, top).round(), size.round());
        top = rect.bottom() + 6.0;
        rect
    };
    plates.iter().map(place).collect()
}
