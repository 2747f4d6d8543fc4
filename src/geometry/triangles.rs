//! Cuts a polygon into triangles that are as plump as its outline allows.

use std::collections::{BTreeMap, VecDeque};

use glam::DVec2;

use super::outline::turn;

/// Counter-clockwise triangles: each directed edge leads to the vertex on its left.
#[derive(Default)]
pub struct Mesh(BTreeMap<(usize, usize), usize>);

impl Mesh {
    pub fn triangles(&self) -> impl Iterator<Item = [usize; 3]> {
        self.0.iter().map(|(&(a, b), &c)| [a, b, c]).filter(|&[a, b, c]| a < b && a < c)
    }

    /// The edges that two triangles share.
    pub fn seams(&self) -> impl Iterator<Item = (usize, usize)> {
        self.0.keys().copied().filter(|&(a, b)| a < b && self.0.contains_key(&(b, a)))
    }

    fn add(&mut self, a: usize, b: usize, c: usize) {
        self.0.extend([((a, b), c), ((b, c), a), ((c, a), b)]);
    }
}

/// The constrained Delaunay triangulation of a counter-clockwise outline.
pub fn of(points: &[DVec2]) -> Mesh {
    let mut mesh = clip_ears(points);
    flip_seams(points, &mut mesh);
    mesh
}

/// An ear is a corner that can be cut off without meeting the rest of the outline.
fn clip_ears(points: &[DVec2]) -> Mesh {
    let mut ring: Vec<usize> = (0..points.len()).collect();
    let mut mesh = Mesh::default();
    // Only a cut beside a corner can make it an ear, so each cut adds two corners to try.
    let mut untried: VecDeque<usize> = ring.iter().copied().collect();
    while let Some(tip) = untried.pop_front()
        && ring.len() >= 3
    {
        let Ok(place) = ring.binary_search(&tip) else { continue };
        let [before, after] = [ring.len() - 1, 1].map(|by| ring[(place + by) % ring.len()]);
        if is_ear([before, tip, after], &ring, points) {
            mesh.add(before, tip, after);
            ring.remove(place);
            untried.retain(|&corner| corner != before && corner != after);
            untried.extend([before, after]);
        }
    }
    mesh
}

fn is_ear(corners: [usize; 3], ring: &[usize], points: &[DVec2]) -> bool {
    let [a, b, c] = corners.map(|index| points[index]);
    let (min, max) = (a.min(b).min(c), a.max(b).max(c));
    let blocks = |index: &usize| {
        let p = points[*index];
        (min.x <= p.x && p.x <= max.x && min.y <= p.y && p.y <= max.y)
            && !corners.contains(index)
            && (turn(c, a, p) >= 0.0 && turn(a, b, p) >= 0.0 && turn(b, c, p) >= 0.0)
    };
    turn(a, b, c) > 0.0 && !ring.iter().any(blocks)
}

/// Swaps a seam for the other diagonal of its two triangles wherever that makes them plumper.
fn flip_seams(points: &[DVec2], mesh: &mut Mesh) {
    let coord = |index: usize| robust::Coord { x: points[index].x, y: points[index].y };
    let mut doubtful: Vec<(usize, usize)> = mesh.seams().collect();
    // A seam never comes back, unless the arithmetic overflows.
    let mut flips_left = points.len().saturating_mul(points.len());
    while let Some((a, b)) = doubtful.pop() {
        let (Some(&c), Some(&d)) = (mesh.0.get(&(a, b)), mesh.0.get(&(b, a))) else { continue };
        if flips_left > 0 && robust::incircle(coord(a), coord(b), coord(c), coord(d)) > 0.0 {
            flips_left -= 1;
            mesh.0.remove(&(a, b));
            mesh.0.remove(&(b, a));
            mesh.add(a, d, c);
            mesh.add(b, c, d);
            doubtful.extend([(a, d), (d, b), (b, c), (c, a)]);
        }
    }
}
