//! A figure that stands alone, where there is no screen to take its size from.

use glam::{DVec2, dvec2};

use super::exporter::{Look, Shot, pane_size};
use super::{Exporter, Picture};
use crate::explain::Analysis;
use crate::figure::{Camera, Theme};
use crate::lesson::Page;

/// In points. Several panes get more width to share.
const SLIDE: DVec2 = dvec2(880.0, 660.0);
const WIDE_SLIDE: DVec2 = dvec2(1240.0, 660.0);

impl Exporter<'_> {
    /// A page at some step, or else as it opens. All steps are framed alike, so that they line up.
    pub fn figure(self, analysis: &Analysis, page: &Page, step: Option<usize>) -> Picture {
        let shot = step.map_or(Shot::opening(analysis, page), |step| Shot {
            analysis,
            step,
            look: Look::Whole,
        });
        let size = pane_size(analysis, if analysis.panes() > 1 { WIDE_SLIDE } else { SLIDE });
        let cameras: Vec<Camera> = (0..analysis.panes())
            .map(|pane| analysis.frame(self.words, pane, size, page.frame))
            .collect();
        self.picture(
            &shot.sketches(self.words, &cameras),
            &cameras,
            Theme::LIGHT,
            shot.description(self.words),
        )
    }
}
