use glam::DVec2;

use crate::figure::Camera;

/// How far in and out of the framed view one can zoom.
const MOST_MAGNIFIED: f64 = 1e5;
const MOST_REDUCED: f64 = 200.0;

/// One pane's camera. It frames the figure until the user moves it.
#[derive(Clone, Copy)]
pub struct Lens {
    pub camera: Camera,
    /// The pane's top left corner in the window.
    pub corner: egui::Pos2,
    pub is_moved: bool,
    /// Whether a place that the figure watches was out of view in the last frame.
    pub has_lost_sight: bool,
    framed_zoom: f64,
}

impl Lens {
    pub fn new(camera: Camera) -> Self {
        Self {
            camera,
            corner: egui::Pos2::ZERO,
            is_moved: false,
            has_lost_sight: false,
            framed_zoom: camera.zoom,
        }
    }

    pub fn in_pane(&self, in_window: egui::Pos2) -> DVec2 {
        let offset = in_window - self.corner;
        DVec2::new(offset.x.into(), offset.y.into())
    }

    pub fn to_world(self, in_window: egui::Pos2) -> DVec2 {
        self.camera.to_world(self.in_pane(in_window))
    }

    pub fn to_window(self, world: DVec2) -> egui::Pos2 {
        self.corner + egui::Vec2::from(self.camera.to_screen(world).as_vec2().to_array())
    }

    /// The length in the world of a screen point, in the view as it was framed.
    pub fn framed_point(&self) -> f64 {
        self.framed_zoom.recip()
    }

    pub fn holds(&self, world: DVec2) -> bool {
        let view = self.camera.view();
        world.clamp(view.min, view.max) == world
    }

    pub fn pan(&mut self, by: egui::Vec2) {
        self.camera.pan(DVec2::new(by.x.into(), by.y.into()));
        self.is_moved |= by != egui::Vec2::ZERO;
    }

    /// `pivot` is in the pane's points.
    pub fn magnify(&mut self, pivot: DVec2, factor: f64) {
        let (least, most) = (self.framed_zoom / MOST_REDUCED, self.framed_zoom * MOST_MAGNIFIED);
        self.camera.zoom_about(pivot, (self.camera.zoom * factor).clamp(least, most));
        self.is_moved = true;
    }
}
