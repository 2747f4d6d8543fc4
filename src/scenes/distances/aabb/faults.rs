//! What each faulty test of two boxes looks at.

use glam::{DVec2, dvec2};

use crate::explain::SceneContext;
use crate::figure::{LabelStyle, Layer, Sketch};
use crate::geometry::Aabb;
use crate::words::{Rich, Role};

fn label(sketch: &mut Sketch, at: DVec2, toward: DVec2, text: Rich) {
    sketch.label(at, toward, text).role(Role::Wrong).size(12.0).style(LabelStyle::Pill);
}

pub fn draw_centred_on_corners(context: SceneContext<'_>, boxes: [Aabb; 2], sketch: &mut Sketch) {
    for (aabb, name) in boxes.into_iter().zip(context.names()) {
        let believed = Aabb::centred(aabb.min, aabb.size());
        sketch.outline(believed.corners()).role(Role::Wrong).size(2.0).dashed();
        let text = say!(context.words, "boxes-believed", shape = name.plain());
        label(sketch, dvec2(believed.min.x, believed.centre().y), -DVec2::X, text);
    }
}

pub fn draw_corners(boxes: [Aabb; 2], sketch: &mut Sketch) {
    for corner in boxes.into_iter().flat_map(Aabb::corners) {
        sketch.dot(corner).role(Role::Wrong).size(5.0).layer(Layer::Handle);
    }
}

/// If one axis is enough, the first box reaches without end along both.
pub fn draw_row_and_column(context: SceneContext<'_>, first: Aabb, sketch: &mut Sketch) {
    let reach = sketch.view.union(first).size().length();
    sketch.unframed(|sketch| {
        for corner in first.corners() {
            let outwards = (corner - first.centre()).signum() * reach;
            let ends = DVec2::AXES.map(|axis| corner + axis * outwards);
            sketch.line([ends[0], corner, ends[1]]).role(Role::Wrong).size(2.0).dashed();
        }
    });
    let text = say!(context.words, "boxes-believed", shape = context.names()[0].plain());
    let above = first.centre() + sketch.up * (first.size().y / 2.0 + 24.0 * sketch.point);
    label(sketch, above, sketch.up, text);
}

/// Only the four edges of the second box are looked for, on the axes.
pub fn draw_ends(context: SceneContext<'_>, second: Aabb, sketch: &mut Sketch) {
    sketch.unframed(|sketch| {
        for corner in [second.min, second.max] {
            for way in DVec2::AXES {
                sketch.rule(corner, way).role(Role::Wrong).size(1.5).dashed();
            }
        }
    });
    let text = say!(context.words, "boxes-faulty-ends", shape = context.names()[1].plain());
    label(sketch, dvec2(second.max.x, second.centre().y), DVec2::X, text);
}
