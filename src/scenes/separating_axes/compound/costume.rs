//! The pictures that the lesson's colliders stand for. They take no part in any test.

use std::sync::LazyLock;

use crate::explain::SceneContext;
use crate::figure::{Layer, Sketch};
use crate::geometry::Placed;
use crate::lesson::{Lesson, Scene};
use crate::words::{Rich, Role};

static WARDROBE: LazyLock<Scene> = LazyLock::new(|| {
    let file = Lesson::parse("costumes", include_str!("../../../../assets/costumes.toml"));
    file.expect("the built-in costumes are a valid scene").scene
});

/// The costume with a body's name, in a view that shows costumes.
fn worn_by(context: SceneContext<'_>, body: usize) -> Option<usize> {
    let costume = WARDROBE.find(&context.scene.bodies[body].name)?;
    (context.view == "costumes" && WARDROBE.bodies[costume].parent.is_none()).then_some(costume)
}

/// A character's name is translated.
pub fn name(context: SceneContext<'_>, body: usize) -> Rich {
    if worn_by(context, body).is_none() {
        return context.name(body);
    }
    let id = format!("compound-{}", context.scene.bodies[body].name.to_lowercase());
    Rich::from(context.words.text(&id)).role(Role::Shape(body)).bold()
}

/// Draws a body as its collider round a picture, and says whether it has one.
pub fn draw(context: SceneContext<'_>, body: usize, strength: f64, sketch: &mut Sketch) -> bool {
    let Some(costume) = worn_by(context, body) else { return false };
    let (collider, own) = (context.scene.placed(body), Role::Shape(body));
    sketch.fill_shape(collider).role(own).fade(0.08 * strength).layer(Layer::BodyBacking);
    for patch in WARDROBE.parts(costume).skip(1).map(|patch| &WARDROBE.bodies[patch]) {
        let (role, tint) = match patch.name.split(' ').next() {
            Some("dark") => (own, 0.9),
            Some("pale") => (own, 0.0),
            Some("red") => (Role::Red, 0.6),
            Some("gold") => (Role::Light, 0.9),
            _ => (own, 0.33),
        };
        let placed =
            Placed { shape: &patch.shape, transform: collider.transform * patch.pose.matrix() };
        let rim = if role == Role::Red { role } else { own };
        // All on one layer, so that each patch hides those before it.
        sketch.fill_shape(placed).role(Role::Paper);
        sketch.fill_shape(placed).role(role).fade(tint * strength);
        sketch
            .outline(sketch.contour(placed))
            .role(rim)
            .size(1.2)
            .fade(strength)
            .layer(Layer::Body);
    }
    sketch.outline(sketch.contour(collider)).role(own).size(2.0).fade(strength).layer(Layer::Body);
    sketch.draggable(collider, body);
    true
}
