//! The torch itself, and the lens that makes its rays parallel.

use glam::DVec2;

use crate::figure::{Area, Grip, Layer, Sketch};
use crate::words::Role;

/// From the glass to the tail, in points.
pub const LENGTH: f64 = 78.0;
/// Half the width of the glass, in points.
const MOUTH: f64 = 19.0;

/// A torch with its glass at `at`, shining along `down`.
pub fn draw(sketch: &mut Sketch, at: DVec2, down: DVec2, grip: Grip) {
    let point = sketch.point;
    // So many points behind the glass, and so many to the side.
    let place = |back: f64, side: f64| at + (down.perp() * side - down * back) * point;
    let section = |[front, back]: [f64; 2], [wide, narrow]: [f64; 2]| {
        [place(front, -wide), place(front, wide), place(back, narrow), place(back, -narrow)]
    };
    for radius in [34.0, 26.0, 18.0] {
        sketch
            .dot(place(-2.0, 0.0))
            .role(Role::Light)
            .size(radius)
            .fade(0.2)
            .layer(Layer::Light)
            .unframed();
    }
    let parts = [
        (section([-3.0, 1.0], [MOUTH - 5.0, MOUTH - 1.0]), Role::Light, 1.0),
        (section([28.0, LENGTH - 6.0], [9.0, 9.0]), Role::Ink, 1.0),
        (section([8.0, 29.0], [MOUTH - 1.5, 9.0]), Role::Ink, 1.0),
        (section([1.0, 9.0], [MOUTH, MOUTH]), Role::Muted, 1.0),
        (section([LENGTH - 8.0, LENGTH], [10.5, 10.0]), Role::Muted, 1.0),
        (section([28.0, 31.0], [10.0, 10.0]), Role::Muted, 1.0),
        // A glint along the head and the barrel.
        (
            [place(11.0, 12.5), place(11.0, 9.0), place(26.0, 4.5), place(26.0, 7.0)],
            Role::Paper,
            0.4,
        ),
        (
            [
                place(33.0, 6.8),
                place(33.0, 4.8),
                place(LENGTH - 10.0, 4.8),
                place(LENGTH - 10.0, 6.8),
            ],
            Role::Paper,
            0.4,
        ),
    ];
    for (corners, role, alpha) in parts {
        sketch.fill(corners).role(role).fade(alpha).layer(Layer::Handle);
    }
    for back in [51.0, 56.0, 61.0, 66.0] {
        sketch
            .line([place(back, -9.0), place(back, 9.0)])
            .role(Role::Paper)
            .size(1.0)
            .fade(0.35)
            .layer(Layer::Handle);
    }
    sketch.dot(place(40.0, -0.5)).role(Role::Light).size(3.6).layer(Layer::Handle);
    let hold = section([-8.0, LENGTH + 6.0], [MOUTH + 7.0, MOUTH - 1.0]);
    sketch.handle(grip, Area::Inside(hold.to_vec()));
}

/// A lens between two ends, and the cone of light that fills it from a torch at `at`.
pub fn draw_lens(sketch: &mut Sketch, at: DVec2, ends: [DVec2; 2], down: DVec2) {
    let mouth = (ends[1] - ends[0]).normalize_or_zero() * (MOUTH - 3.0) * sketch.point;
    // Cones of several depths, one on another, are brightest by the torch.
    for depth in [1.0, 0.8, 0.6, 0.4, 0.2] {
        let [left, right] = [(at - mouth).lerp(ends[0], depth), (at + mouth).lerp(ends[1], depth)];
        let alpha = if depth == 1.0 { 0.2 } else { 0.05 };
        sketch
            .fill([at - mouth, left, right, at + mouth])
            .role(Role::Light)
            .fade(alpha)
            .layer(Layer::Light)
            .unframed();
    }
    let bulge = down * 7.0 * sketch.point;
    let face = |way: f64| {
        (0..24).map(move |part| {
            let t = way * (f64::from(part) / 12.0 - 1.0);
            ends[0].lerp(ends[1], (t + 1.0) / 2.0) + way * bulge * (1.0 - t * t)
        })
    };
    let glass: Vec<DVec2> = face(1.0).chain(face(-1.0)).collect();
    sketch.fill(glass.clone()).role(Role::Paper).fade(0.75).layer(Layer::Guide);
    sketch.outline(glass).role(Role::Muted).size(1.2);
    for end in ends {
        sketch.dot(end).role(Role::Muted).size(3.0);
    }
}
