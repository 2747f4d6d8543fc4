//! The value of the variable that is under the pointer, or was tapped.

use egui::{Id, Pos2, Rect, Response, Shape, Stroke, Ui};

use super::rows::{Edit, Row, Rows};
use crate::figure::Style;
use crate::taught::{CodeLanguage, Listing, Value};
use crate::ui::kit::Look;
use crate::ui::kit::syntax::{self, Token};
use crate::ui::state::PageState;
use crate::words::{Rich, Role, Span, Words};

/// Of a longer list, only so many items are shown.
const MOST_ITEMS: usize = 6;
const WIDTH: f32 = 300.0;

/// `body` is the response of all the rows. Variables in `lit` lines are underlined, as an invitation.
pub fn show(
    ui: &Ui,
    look: &Look,
    state: &PageState,
    listing: &Listing,
    rows: &Rows,
    lit: &[usize],
    body: &Response,
) {
    let pointer = body.hover_pos().or(last_tap(ui, body));
    let dashes = Stroke::new(1.0, look.theme.colour(Role::Muted).gamma_multiply(0.7));
    for row in rows.all.iter().filter(|row| row.edit != Some(Edit::Faulty)) {
        let is_lit = lit.contains(&row.line);
        if !is_lit && !pointer.is_some_and(|at| row.levels.contains(at.y - body.rect.top())) {
            continue;
        }
        for (name, area) in variables(row, listing.language) {
            let area = area.translate(body.rect.min.to_vec2());
            let is_pointed_at =
                pointer.is_some_and(|at| area.expand2([3.0, 0.0].into()).contains(at));
            let value = || state.analysis().outline.value_of(listing, name, row.line, state.step());
            let Some(value) = (is_lit || is_pointed_at).then(value).flatten() else { continue };
            let under = [area.left(), area.right()]
                .map(|x| Pos2::new(x.round(), area.bottom().round() - 0.5));
            let gap = if is_pointed_at { 0.0 } else { 2.0 };
            ui.painter().extend(Shape::dashed_line(&under, dashes, 2.0, gap));
            if is_pointed_at {
                let name = Span { text: name.to_owned(), code: true, ..Span::default() };
                let text = rich![name, " = ", printed(&look.words, value, listing.language)];
                let text = look.typeset(ui, &text, Style::sized(rows.font.size + 2.0), WIDTH);
                egui::show_tooltip_for(ui.ctx(), ui.layer_id(), Id::new("value"), &area, |ui| {
                    let (_, place) = ui.allocate_space(text.size);
                    look.put(ui, text, place.min);
                });
            }
        }
    }
}

/// A finger does not hover, so its tap counts until the next touch.
fn last_tap(ui: &Ui, body: &Response) -> Option<Pos2> {
    let memo = body.id.with("tap");
    let (is_touched, is_pressed) =
        ui.input(|input| (input.has_touch_screen(), input.pointer.any_pressed()));
    let tap = body.interact_pointer_pos().filter(|_| is_touched && body.clicked());
    if is_pressed || tap.is_some() {
        ui.data_mut(|data| data.insert_temp(memo, tap.map(|at| at - body.rect.min)));
    }
    let from_corner = ui.data(|data| data.get_temp::<Option<egui::Vec2>>(memo)).flatten()?;
    Some(body.rect.min + from_corner).filter(|&at| ui.clip_rect().contains(at))
}

/// The names that are no field, key or function, and where they are among the rows.
fn variables(row: &Row, language: CodeLanguage) -> impl Iterator<Item = (&str, Rect)> {
    let code = row.galley.text();
    syntax::tokens(code, language).filter_map(move |(range, token)| {
        let (before, after) = (&code[..range.start], &code[range.end..]);
        let is_field = before.ends_with('.') && !before.ends_with("..");
        let is_key = language == CodeLanguage::JavaScript && after.starts_with(':');
        if token != Token::Name || is_field || is_key || after.starts_with('(') {
            return None;
        }
        let glyphs = row.galley.rows.iter().flat_map(|line| {
            line.glyphs.iter().map(|glyph| {
                Rect::from_x_y_ranges(glyph.pos.x..=glyph.max_x(), line.rect.y_range())
            })
        });
        let name = &code[range];
        let own = glyphs.skip(before.chars().count()).take(name.chars().count());
        Some((name, own.reduce(Rect::union)?.translate(row.offset)))
    })
}

fn printed(words: &Words, value: &Value, language: CodeLanguage) -> Rich {
    let print = |value: &Value| printed(words, value, language);
    match value {
        Value::Bool(_) | Value::Optional(None) => crate::taught::literal(value, language).into(),
        Value::Count(count) => words.count(*count),
        Value::Number(f64::INFINITY) => "∞".into(),
        Value::Number(f64::NEG_INFINITY) => "−∞".into(),
        Value::Number(number) => words.number(*number),
        Value::Vector(vector) => words.tuple(vector.to_array().map(|it| print(&Value::Number(it)))),
        Value::Matrix(matrix) => words.matrix(glam::DAffine2::from_mat3(*matrix)),
        Value::Optional(Some(value)) => print(value),
        Value::Tuple(items) => words.tuple(items.iter().map(print)),
        Value::List(items) => {
            let more = (items.len() > MOST_ITEMS).then(|| "…".into());
            rich!["[", words.list(items.iter().take(MOST_ITEMS).map(print).chain(more)), "]"]
        }
        Value::Record(_, fields) => words.tuple(
            fields.iter().map(|(name, value)| rich![language.variable(name), ": ", print(value)]),
        ),
    }
}

#[cfg(test)]
#[test]
fn values_are_printed_as_elsewhere_and_long_lists_are_cut() {
    use crate::taught::ToValue;
    let value = (vec![0_usize; 7], (-0.001_f64.sin(), f64::NEG_INFINITY), (true, None::<f64>));
    let words = Words::new(crate::words::Language::ENGLISH);
    assert_eq!(
        printed(&words, &value.to_value(), CodeLanguage::Python).plain(),
        "([0, 0, 0, 0, 0, 0, …], (0.00, −∞), (True, None))"
    );
}
