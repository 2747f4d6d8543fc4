use glam::{DVec2, dvec2};

use crate::geometry::Aabb;

/// Maps the world onto a pane, whose points count from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub centre: DVec2,
    /// Screen points to a world unit.
    pub zoom: f64,
    /// Of the pane, in points.
    pub size: DVec2,
    pub y_down: bool,
}

impl Camera {
    /// Shows all of `bounds`, with `margin` points to spare on each side.
    pub fn framing(bounds: Aabb, size: DVec2, margin: DVec2, y_down: bool) -> Self {
        let has_extent = bounds.size().is_finite() && bounds.size().max_element() > 0.0;
        let centre = if bounds.centre().is_finite() { bounds.centre() } else { DVec2::ZERO };
        let extent = if has_extent { bounds.size() } else { DVec2::splat(10.0) };
        let size = size.max(DVec2::ONE);
        let room = (size - 2.0 * margin).max(size / 2.0);
        Self { centre, zoom: (room / extent).min_element().min(1e9), size, y_down }
    }

    fn stretch(&self) -> DVec2 {
        dvec2(self.zoom, if self.y_down { self.zoom } else { -self.zoom })
    }

    pub fn to_screen(self, world: DVec2) -> DVec2 {
        (world - self.centre) * self.stretch() + self.size / 2.0
    }

    pub fn to_world(self, screen: DVec2) -> DVec2 {
        (screen - self.size / 2.0) / self.stretch() + self.centre
    }

    /// A world direction as a unit direction on screen, or zero.
    pub fn heading(&self, direction: DVec2) -> DVec2 {
        (direction * self.stretch()).normalize_or_zero()
    }

    pub fn view(&self) -> Aabb {
        Aabb::centred(self.centre, self.size / self.zoom)
    }

    /// Moves the picture by some screen points.
    pub fn pan(&mut self, by: DVec2) {
        self.centre -= by / self.stretch();
    }

    /// Keeps whatever is under the screen point `pivot` under it.
    pub fn zoom_about(&mut self, pivot: DVec2, zoom: f64) {
        let held = self.to_world(pivot);
        self.zoom = zoom;
        self.centre += held - self.to_world(pivot);
    }

    /// The distance between grid lines: 1, 2 or 5 times a power of ten.
    pub fn grid_step(&self) -> f64 {
        let least = 30.0 / self.zoom;
        let power = 10_f64.powf(least.log10().floor());
        [1.0, 2.0, 5.0]
            .into_iter()
            .map(|m| m * power)
            .find(|step| *step >= least)
            .unwrap_or(10.0 * power)
    }

    /// A power of ten finer than a screen point. Dragged values are multiples of it.
    pub fn grain(&self) -> f64 {
        10_f64.powf((2.0 / self.zoom).log10().floor())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zooming_holds_the_pivot_still() {
        let bounds = Aabb::centred(dvec2(1.0, 2.0), dvec2(8.0, 4.0));
        let mut camera = Camera::framing(bounds, dvec2(900.0, 700.0), DVec2::splat(50.0), false);
        assert_eq!(camera.to_screen(dvec2(5.0, 4.0)), dvec2(850.0, 150.0));
        camera.zoom_about(dvec2(850.0, 150.0), 400.0);
        assert_eq!(camera.to_world(dvec2(850.0, 150.0)), dvec2(5.0, 4.0));
    }
}
