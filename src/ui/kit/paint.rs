//! Paints a [`Drawing`] with egui.

use egui::epaint::{Mesh, RectShape};
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2};

use crate::figure::{Drawing, Primitive, TextRun};

/// With the drawing's (0, 0) at `corner`.
pub fn paint(painter: &Painter, drawing: &Drawing, corner: Pos2) {
    let (shift, pixel) = (corner.to_vec2(), painter.ctx().pixels_per_point().recip());
    let shapes = drawing.primitives.iter().map(|primitive| match primitive {
        Primitive::Fill { pieces, colour } => {
            let mut mesh = fill(pieces, *colour, pixel);
            mesh.translate(shift);
            mesh.into()
        }
        Primitive::Line { points, stroke } => match points[..] {
            [from, to] if stroke.width == 1.0 && (to - from).abs().min_elem() < 0.01 => {
                hairline(Rect::from_two_pos(from, to).translate(shift), stroke.color, pixel)
            }
            [from, to] => Shape::line_segment([from + shift, to + shift], *stroke),
            _ => {
                let points: Vec<Pos2> = seamless(points).map(|point| point + shift).collect();
                let lines = unfolded(&points).into_iter().map(|run| Shape::line(run, *stroke));
                lines.collect::<Vec<Shape>>().into()
            }
        },
        Primitive::Plate { rect, radius, fill, stroke } => {
            let rect = rect.translate(shift);
            if rect.size().max_elem() <= 2.0 * radius + 0.01 {
                let (center, radius) = (rect.center(), rect.width() / 2.0);
                disc(center, radius, *fill, *stroke)
            } else {
                RectShape::new(rect, *radius, *fill, *stroke, StrokeKind::Inside).into()
            }
        }
        Primitive::Text { run, colour } => text(run, run.rect.min + shift, *colour, pixel),
    });
    painter.extend(shapes.collect::<Vec<Shape>>());
}

/// egui has small discs ready as pictures, but makes a ring of hundreds of triangles.
pub fn disc(centre: Pos2, radius: f32, fill: Color32, stroke: Stroke) -> Shape {
    if stroke.is_empty() || !fill.is_opaque() {
        return egui::epaint::CircleShape { center: centre, radius, fill, stroke }.into();
    }
    let rim = Shape::circle_filled(centre, radius + stroke.width, stroke.color);
    vec![rim, Shape::circle_filled(centre, radius, fill)].into()
}

/// A level or upright line on whole pixels. It needs no soft edge, which is slow to draw in software.
fn hairline(line: Rect, colour: Color32, pixel: f32) -> Shape {
    let whole = |points: Vec2| (points / pixel).round() * pixel;
    let size = whole(line.size() + Vec2::splat(1.0)).max(Vec2::splat(pixel));
    let corner = whole(line.center().to_vec2() - size / 2.0).to_pos2();
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(Rect::from_min_size(corner, size), colour);
    mesh.into()
}

/// The Japanese font has no bold face, so its bold is struck twice.
fn text(run: &TextRun, at: Pos2, colour: Color32, pixel: f32) -> Shape {
    let strike = |at: Pos2, colour: Color32| Shape::galley(at, run.galley.clone(), colour);
    // In fewer pixels, the strokes of a kanji would run together.
    if !run.lacks_its_bold() || run.font().size / pixel < 14.0 {
        return strike(at, colour);
    }
    // Text lands on whole pixels, so less than a pixel of extra weight is a paler strike.
    let weight = run.font().size / 24.0;
    let second =
        strike(at + Vec2::X * weight.max(pixel), colour.gamma_multiply((weight / pixel).min(1.0)));
    vec![strike(at, colour), second].into()
}

/// A loop starts and ends in the middle of an edge. egui's own loops grow spikes at sharp corners.
fn seamless(points: &[Pos2]) -> impl Iterator<Item = Pos2> {
    let middle = (points.first() == points.last()).then(|| points[0].lerp(points[1], 0.5));
    middle
        .into_iter()
        .chain(points.iter().skip(usize::from(middle.is_some())).copied())
        .chain(middle)
}

/// Cut wherever it doubles back, since egui's joint there would be as long as the window.
fn unfolded(points: &[Pos2]) -> Vec<Vec<Pos2>> {
    let mut runs: Vec<Vec<Pos2>> = vec![Vec::new()];
    for &point in points {
        let run = runs.last_mut().expect("there is always a run");
        match run[..] {
            [.., last] if last == point => {}
            [.., before, last]
                if (last - before).normalized().dot((point - last).normalized()) < -0.999 =>
            {
                runs.push(vec![last, point])
            }
            _ => run.push(point),
        }
    }
    runs
}

/// A lone piece gets a soft edge. Several do not, since their seams would show.
fn fill(pieces: &[Vec<Pos2>], colour: Color32, pixel: f32) -> Mesh {
    let mut mesh = Mesh::default();
    for piece in pieces {
        let (first, count) = (mesh.vertices.len() as u32, piece.len() as u32);
        let rim: Vec<Vec2> =
            if pieces.len() == 1 { outwards(piece, pixel / 2.0) } else { Vec::new() };
        for (index, &corner) in piece.iter().enumerate() {
            mesh.colored_vertex(corner - rim.get(index).copied().unwrap_or_default(), colour);
        }
        (2..count).for_each(|corner| mesh.add_triangle(first, first + corner - 1, first + corner));
        for (index, (&corner, &out)) in (0..).zip(piece.iter().zip(&rim)) {
            let next = (index + 1) % count;
            mesh.colored_vertex(corner + out, Color32::TRANSPARENT);
            mesh.add_triangle(index, next, count + index);
            mesh.add_triangle(next, count + next, count + index);
        }
    }
    mesh
}

/// For each corner, the move that shifts both its edges outwards, cut short at sharp corners.
fn outwards(corners: &[Pos2], by: f32) -> Vec<Vec2> {
    let count = corners.len();
    let edge = |index: usize| corners[(index + 1) % count] - corners[index % count];
    let area: f32 =
        (0..count).map(|index| (corners[index] - corners[0]).dot(edge(index).rot90())).sum();
    let normal = |index: usize| edge(index).normalized().rot90() * area.signum();
    let mitre = |index: usize| {
        let mean = (normal(index + count - 1) + normal(index)) / 2.0;
        mean / mean.length_sq().max(0.25) * by
    };
    (0..count).map(mitre).collect()
}

#[test]
fn a_line_is_cut_only_where_it_doubles_back() {
    let [a, b, c] = [Pos2::ZERO, Pos2::new(9.0, 0.0), Pos2::new(0.0, 9.0)];
    assert_eq!(unfolded(&[a, b, b, c]), [[a, b, c]]);
    assert_eq!(unfolded(&[a, b, a]), [[a, b], [b, a]]);
}
