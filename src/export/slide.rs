//! A figure that stands alone, where there is no screen to take its size from.

use glam::{DVec2, dvec2};

use super::studio::{Look, Shot, pane_size};
use super::{Picture, Studio};
use crate::figure::{Camera, Theme};
use crate::lesson::Page;
use crate::scenes::Study;

/// In points. Several panes get more width to share.
const SLIDE: DVec2 = dvec2(880.0, 660.0);
const WIDE_SLIDE: DVec2 = dvec2(1240.0, 660.0);

impl Studio<'_> {
    /// A page at some step, or else as it opens. All steps are framed alike, so that they line up.
    pub fn figure(self, study: &Study, page: &Page, step: Option<usize>) -> Picture {
        let shot =
            step.map_or(Shot::opening(study, page), |step| Shot { study, step, look: Look::Whole });
        let size = pane_size(study, if study.panes() > 1 { WIDE_SLIDE } else { SLIDE });
        let cameras: Vec<Camera> = (0..study.panes())
            .map(|pane| study.frame(self.words, pane, size, page.frame))
            .collect();
        self.picture(
            &shot.sketches(self.words, &cameras),
            &cameras,
            Theme::LIGHT,
            shot.description(self.words),
        )
    }
}
