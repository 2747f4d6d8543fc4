use glam::DVec2;

use super::listing::{slack_along, slack_beside};
use super::{POINT_IN_ELLIPSE, POINT_IN_TRIANGLE, POINT_IN_TRIANGLES, Step, verdicts};
use crate::collide::Verdict;
use crate::geometry::{Polygon, Pose};
use crate::taught::Recording;

/// A shape in its own coordinates, as its test takes it.
pub enum Form {
    Triangle([DVec2; 3]),
    Triangles(Polygon),
    Disk(f64),
}

impl Form {
    /// The verdict, the point in the shape's own coordinates, and the steps.
    pub fn record(&self, point: DVec2, pose: Pose) -> (Verdict, DVec2, Recording<Step>) {
        let Pose { position, rotation, scale } = pose;
        let (is_hit, recording) = match self {
            Self::Triangle(corners) => POINT_IN_TRIANGLE
                .record(None, |run, trace| run(point, position, rotation, scale, corners, trace)),
            Self::Triangles(polygon) => {
                let triangles: Vec<Vec<DVec2>> =
                    polygon.triangles().iter().map(Vec::from).collect();
                POINT_IN_TRIANGLES.record(None, |run, trace| {
                    run(point, position, rotation, scale, &triangles, trace)
                })
            }
            Self::Disk(radius) => POINT_IN_ELLIPSE
                .record(None, |run, trace| run(point, position, rotation, scale, *radius, trace)),
        };
        let [Step::Local(p), ..] = recording.steps[..] else {
            unreachable!("every test starts with the undo")
        };
        let is_on_outline = match self {
            Self::Triangle(corners) => {
                verdicts::is_on_an_edge_line(p, corners, |edge| slack_beside(edge, scale))
            }
            Self::Triangles(polygon) => verdicts::is_on_outline(p, polygon, scale),
            Self::Disk(radius) => {
                p.length() >= radius - slack_along(p.normalize_or(DVec2::X), scale)
            }
        };
        (verdicts::of(is_hit, is_on_outline), p, recording)
    }
}
