use glam::{DVec2, I64Vec2, dvec2};

use super::samples::{Sample, for_seeds};
use super::{Convex, Polygon, Shape, ShapeError, edges_of, exact, turn, unit_vector};

fn polygon(vertices: &[[f64; 2]]) -> Result<Polygon, ShapeError> {
    Polygon::new(vertices.iter().copied().map(DVec2::from))
}

fn area(outline: &[DVec2]) -> f64 {
    edges_of(outline).map(|[from, to]| turn(outline[0], from, to)).sum::<f64>() / 2.0
}

#[test]
fn crossing_edges_are_named_by_their_place_in_the_list_given() {
    let bow_tie = polygon(&[[0., 0.], [0., 0.], [2., 0.], [0., 2.], [2., 2.], [0., 0.]]);
    assert_eq!(bow_tie, Err(ShapeError::EdgesCross { first: 2, second: 4, at: dvec2(1.0, 1.0) }));
}

#[test]
fn an_outline_that_touches_itself_is_refused() {
    let pinched = [[0., 0.], [4., 0.], [4., 4.], [2., 0.], [0., 4.]];
    let folded_back = [[0., 0.], [4., 0.], [2., 0.], [2., 3.]];
    let pinched_on_paper = [[0., 1.], [1., 0.], [3., 0.], [0.1, 0.9], [0., 3.]];
    for (vertices, place) in
        [(&pinched[..], [2., 0.]), (&folded_back, [2., 0.]), (&pinched_on_paper, [0.1, 0.9])]
    {
        let Err(ShapeError::EdgesCross { at, .. }) = polygon(vertices) else {
            panic!("accepted {vertices:?}")
        };
        assert!(at.abs_diff_eq(place.into(), 1e-12), "{at}");
    }
}

#[test]
fn vertices_without_area_are_refused() {
    let in_line_on_paper = [[0.1, 0.3], [0.2, 0.6], [0.7, 2.1]];
    for vertices in [&[][..], &[[1., 1.]; 4], &[[0., 0.], [1., 1.]], &in_line_on_paper] {
        assert_eq!(polygon(vertices), Err(ShapeError::NoArea), "{vertices:?}");
    }
    assert_eq!(polygon(&[[0., 0.], [1., 0.], [0., f64::NAN]]), Err(ShapeError::NotFinite));
}

#[test]
fn a_closing_vertex_that_is_off_by_rounding_is_a_repeat() {
    let turn_of = |step: u8| DVec2::from_angle(std::f64::consts::TAU * f64::from(step) / 6.0);
    let hexagon = Polygon::new((0..=6).map(turn_of)).unwrap();
    assert_eq!((hexagon.vertices().len(), hexagon.is_convex()), (6, true));
}

#[test]
fn vertices_in_line_on_paper_are_no_dents_but_a_millionth_is() {
    for_seeds(500, |dice| {
        let within = dice.pick(&[1.0, 1e3, 1e6]);
        let (start, along) = (dice.point(within), dice.direction());
        let inwards = along.perp() * dice.pick(&[1.0, -1.0]);
        let mut vertices: Vec<DVec2> = (0..9).map(|i| start + along * 0.1 * f64::from(i)).collect();
        vertices.push(start + inwards);
        let straight = Polygon::new(vertices.clone()).unwrap();
        assert!(straight.is_convex() && straight.pieces().len() == 1, "{straight:?}");
        vertices[4] += inwards * 1e-6;
        let dented = Polygon::new(vertices).unwrap();
        let dents: Vec<usize> = (0..10).filter(|&index| dented.is_dent(index)).collect();
        assert!(!dented.is_convex() && dents == [4], "{dented:?}");
    });
}

#[test]
fn grid_outlines_are_judged_as_by_integer_arithmetic() {
    for_seeds(4000, |dice| {
        let mut vertices: Vec<DVec2> = (0..4 + dice.below(4)).map(|_| dice.grid_point(5)).collect();
        let judged = Polygon::new(vertices.clone());
        vertices.dedup();
        if vertices.first() == vertices.last() {
            vertices.pop();
        }
        let points = exact::whole(&vertices);
        let edges: Vec<exact::Segment> = exact::edges(&points).collect();
        let count = edges.len();
        let crosses =
            |i: usize| (2..count - 1).any(|by| exact::meet(edges[i], edges[(i + by) % count]));
        let winding = exact::double_area(&points).signum();
        assert_eq!(judged.is_ok(), winding != 0 && !(0..count).any(crosses), "{vertices:?}");
        if let Ok(polygon) = judged {
            let is_inside = |edge| points.iter().all(|&p| exact::side(edge, p) * winding >= 0);
            assert_eq!(polygon.is_convex(), edges.into_iter().all(is_inside), "{vertices:?}");
            assert_eq!(polygon.is_counter_clockwise(), winding > 0, "{vertices:?}");
        }
    });
}

/// Convex tiles that stay inside, do not overlap and have the polygon's area leave nothing bare.
fn assert_tiles(polygon: &Polygon, tiles: &[Vec<DVec2>]) {
    let outline = exact::whole(polygon.vertices());
    let tiles: Vec<Vec<I64Vec2>> = tiles.iter().map(|tile| exact::whole(tile)).collect();
    let total: i64 = tiles.iter().map(|tile| exact::double_area(tile)).sum();
    assert_eq!(total, exact::double_area(&outline).abs(), "{polygon:?}");
    for (index, tile) in tiles.iter().enumerate() {
        let convex = exact::edges(tile).all(|edge| tile.iter().all(|&p| exact::side(edge, p) >= 0));
        let enlarged: Vec<I64Vec2> = outline.iter().map(|&p| p * tile.len() as i64).collect();
        let inside = exact::encloses(&enlarged, tile.iter().sum())
            && exact::edges(&outline).all(|edge| exact::depth(&edge, tile) <= 0.0);
        let alone = tiles[..index].iter().all(|other| exact::depth(tile, other) <= 0.0);
        assert!(convex && inside && alone && exact::double_area(tile) > 0, "{polygon:?}");
    }
}

#[test]
fn pieces_and_triangles_are_convex_and_tile_the_polygon_exactly() {
    for_seeds(400, |dice| {
        let (size, bends) = (4 + dice.below(8), dice.below(60));
        let polygon = dice.grid_polygon(size, bends);
        assert_tiles(&polygon, polygon.pieces());
        assert_tiles(&polygon, &polygon.triangles().iter().map(Vec::from).collect::<Vec<_>>());
        let dents = (0..polygon.vertices().len()).filter(|&index| polygon.is_dent(index)).count();
        assert!(polygon.pieces().len() <= 2 * dents + 1, "{polygon:?}");
    });
}

#[test]
fn pieces_keep_the_area_when_straight_vertices_are_off_by_rounding() {
    for_seeds(300, |dice| {
        let within = dice.pick(&[1.0, 1e6]);
        let motion = dice.rigid_pose(within).matrix();
        let on_grid = dice.grid_polygon(6, 40);
        let moved = on_grid.vertices().iter().map(|&vertex| motion.transform_point2(vertex));
        let shape = Shape::polygon(moved).unwrap();
        let sample = Sample { shape, transform: dice.transform() };
        let total: f64 = sample.placed().pieces().iter().map(|piece| area(piece)).sum();
        assert!((total - area(&sample.placed().corners())).abs() < 1e-6, "{sample:?}");
    });
}

#[test]
fn the_search_for_the_farthest_corner_agrees_with_trying_them_all() {
    // Its sides run exactly along the axes and diagonals, where bearings tie.
    let quarter = [[7.0, 1.0], [6.0, 4.0], [4.0, 6.0], [1.0, 7.0]].map(DVec2::from);
    let turned = |degrees| quarter.map(|corner| unit_vector(degrees).rotate(corner));
    let shape = Shape::polygon([0.0, 90.0, 180.0, 270.0].map(turned).concat()).unwrap();
    for_seeds(100, |dice| {
        for transform in [dice.transform(), glam::DAffine2::IDENTITY] {
            let sample = Sample { shape: shape.clone(), transform };
            for way in (0..24).map(|step| unit_vector(15.0 * f64::from(step))) {
                let found = Convex::around(sample.placed()).support(way);
                assert!((found - sample.placed().support(way)).dot(way).abs() < 1e-12, "{way}");
            }
        }
    });
}

#[test]
fn a_bounding_box_has_the_shadows_of_its_shape() {
    for_seeds(300, |dice| {
        let sample = dice.any();
        let [x, y] = DVec2::AXES.map(|axis| sample.placed().shadow(axis));
        let bounds = sample.placed().bounds();
        assert!(bounds.min.abs_diff_eq(dvec2(x.min, y.min), 1e-12), "{sample:?}");
        assert!(bounds.max.abs_diff_eq(dvec2(x.max, y.max), 1e-12), "{sample:?}");
    });
}

#[test]
fn familiar_shapes_get_few_pieces() {
    let l = polygon(&[[0., 0.], [4., 0.], [4., 2.], [2., 2.], [2., 4.], [0., 4.]]).unwrap();
    let u = [[1., 1.], [1., 4.], [2., 4.], [2., 2.], [5., 2.], [5., 4.], [6., 4.], [6., 1.]];
    let tip =
        |i: u8| unit_vector(36.0 * f64::from(i)) * if i.is_multiple_of(2) { 3.0 } else { 1.0 };
    let star = Polygon::new((0..10).map(tip)).unwrap();
    assert_eq!([l, polygon(&u).unwrap(), star].map(|shape| shape.pieces().len()), [2, 3, 6]);
}
