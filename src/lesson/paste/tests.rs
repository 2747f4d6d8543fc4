use glam::dvec2;

use super::vertices;

/// All of them are (0, 0), (4.5, 0), (1, −3).
pub const FORMS: &[&str] = &[
    "[[0,0],[4.5,0],[1,-3]]",
    "vertices = [[0, 0], [4.5, 0], [1, -3], [0, 0]]  # closed, 4 points",
    "(0, 0), (4.5, 0), (1, −3)",
    "A = (0, 0)\r\nB = (4.5, 0)\r\nC = (1, -3)\r\n",
    "1. [0; 0]\n2. [4,5; 0]\n3. [1; -3]",
    "- [0, 0]\n- [4.5, 0]\n- [1, -3]",
    "（０，０）、（４．５，０）、（１，－３）",
    "Vector2[] p = new Vector2[3] {\n new Vector2(0f, 0f), // 1st\n new Vector2(4.5f, 0f),\n \
     /* (9, 9), */ new Vector2(1.0F, -3.f),\n};",
    "const P: [Vec2; 3] = [Vec2::new(0.0, 0.0), vec2(4.5_f32, 0.), Vec2 { x: 1.0, y: -3.0, }];",
    "float p[3][2] = {{0, 0}, {.x = 4.5, .y = 0}, {1, -3}};",
    "{x: 0, y: 0}, {x: 4.5, y: 0}, {y: -3, x: 1}",
    r#"[{"x":0,"y":0},{"x":4.5,"y":0},{"X":1,"Y":-3}]"#,
    "[{'x': 0, 'y': 0}, Point(x=4.5, y=0), (1e0, -3)]",
    "[[ 0.   0. ]\n [ 4.5  0. ]\n [ 1.  -3. ]]",
    "x: 0, y: 0\nx: 4.5, y: 0\nx: 1, y: -3",
    "0,0,4.5,0,1,-3",
    "[0, 0, 4.5, 0, 1, -3]",
    "float[] p = {\n  0f, 0f, 4.5f, 0f,\n  1f, -3f,\n};",
    "0 0 4.5 0 1 -3",
    "0; 0; 4,5; 0; 1; -3",
    "0\n0\n4.5\n0\n1\n-3",
    "0,0 4.5,0 1,-3",
    "0,0, 4.5,0, 1,-3",
    "POLYGON((0 0, 4.5 0, 1 -3, 0 0))",
    "0\t0\n4.5\t0\n1\t-3\n",
    "0,000\t0,000\r\n4,500\t0,000\r\n1,000\t-3,000\r\n",
    "x;y\n0;0\n4,5;0\n\n1;-3\n;\n",
    "\u{feff}Outline of level 2\nx,y\n0,0\n4.5,0\n1,-3",
    "\"0\",\"0\"\n\"4,5\",\"0\"\n\"1\",\"-3\"",
    "#\tY (mm)\tX (mm)\n1\t0\t0\n2\t0\t4,5\n3\t-3\t1",
    "A\t0\t0\nB\t4.5\t0\nC\t1\t-3",
    "  0    0\n  4,5  0\n  1   -3",
    "Hull(Pt(30, 80), [Pt(0, 0), Pt(4.5, 0), Pt(1, -3)])",
    "Bodies.fromVertices(400, 200, [{x: 0, y: 0}, {x: 4.5, y: 0}, {x: 1, y: -3}], {mass: 2});",
    "pygame.draw.polygon(screen, (255, 0, 0), [(0, 0), (4.5, 0), (1, -3)], 2)",
    "Collider:\r\n  m_GameObject: {fileID: 12}\r\n  m_Offset: {x: 7, y: 7}\r\n  m_Paths:\r\n  \
     - - {x: 0, y: 0}\r\n    - {x: 4.5, y: 0}\r\n    - {x: 1, y: -3}\r\n  m_Enabled: 1",
    "[node name=\"Rock\" type=\"Polygon2D\"]\nposition = Vector2(7, 7)\n\
     polygon = PackedVector2Array(0, 0, 4.5, 0, 1, -3)\nuv = PackedVector2Array(0, 0, 1, 0, 0, 1)",
    r#"<object id="3" x="64" y="32"><polygon points="0,0 4.5,0 1,-3"/></object>"#,
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><!-- 1 --><path d="M0 0H4.5L1-3z"
       transform="matrix(1,0,0,1,5,5)" style="a:1;b:1;c:1;d:1;e:1;f:1" /></svg>"#,
    r#"[{"id":2,"x":6,"y":3,"width":1,"height":1,"rotation":0},
        {"id":21, "x":64, "y":32, "polygon":[{"x":0,"y":0},{"x":4.5,"y":0},{"x":1,"y":-3}]}]"#,
    r#"{"type": "Polygon", "coordinates": [[[0, 0], [4.5, 0], [1, -3], [0, 0]]]}"#,
    "trace('0 0 4.5 0 1 -3')",
    "array([[0., 0.],\n       [4.5, 0.],\n       [1., -3.]], dtype=float32)",
    "array([[[0, 0]], [[4.5, 0]], [[1, -3]]], shape=(3, 1, 2))",
    "M0 0 L4.5 0 L1 -3 Z",
    "m 0,0 4.5,0 -3.5,-3 z",
    "M1\t0\t0\nM2\t4.5\t0\nM3\t1\t-3",
    "A' = (0, 0)\nB' = (4.5, 0)\nC' = (1, -3)",
    "clip-path: polygon(0 0, 4.5% 0%, 1% -3%);",
    "local p = { 0,0, 4.5,0, 1,-3 } -- 3 corners",
    "{ new Vector3(0, 0, 0), new Vector3(4.5f, 0, 0), new Vector3(1, -3, 0f) }",
    "\\draw (0,0) -- (4.5,0)\n  -- (1,-3) -- cycle;",
    "[{position: [0, 0]}, {position: [4.5, 0]}, {position: [1, -3]}]",
    "matrix = [[0, 0], [4.5, 0], [1, -3]]",
    "ctx.translate(80, 60);\nctx.moveTo(0, 0);\nctx.lineTo(4.5, 0);\nctx.lineTo(1, -3);\nctx.fill();",
    "size(640, 480); fill(9, 9, 9); vertex(0, 0); vertex(4.5, 0); vertex(1, -3); endShape(CLOSE);",
    "b2Vec2 v[3];\nv[0].Set(0.0f, 0.0f);\nv[1].Set(4.5f, 0.0f);\nv[2].Set(1, -3);\nhull.Set(v, 3);",
    "SRID=4326;POLYGON((0 0,4.5 0,1 -3,0 0))",
    "love.graphics.polygon('fill', 0,0, 4.5,0, 1,-3)",
    "s.setPointCount(3);\ns.setPoint(0, V(0, 0));\ns.setPoint(1, V(4.5f, 0));\n\
     s.setPoint(2, V(1, -3));\ns.setPosition(7, 7);",
    "xs = np.array([0, 4.5, 1])\nys = np.array([0, 0, -3])",
    r#"{"all_points_y": [0, 0, -3], "all_points_x": [0, 4.5, 1]}"#,
    "polyshape([0 4.5 1 0], [0 0 -3 0])",
    "- x: 0\n  y: 0\n- x: 4.5\n  y: 0\n- x: 1\n  y: -3",
    "<p x=\"0\" y=\"0\"/>\n<p x=\"4.5\" y=\"0\"/>\n<p x=\"1\" y=\"-3\" />",
    "| x | y |\n|---|--:|\n| 0 | 0 |\n| 4.5 | 0 |\n| 1 | -3 |",
    "     x  y\n0  0.0  0\n1  4.5  0\n2  1.0 -3",
    r"\left(0,0\right),\left(4.5,0\right),\left(1,-3\right)",
];

#[test]
fn every_form_gives_the_same_triangle() {
    let triangle = vec![dvec2(0.0, 0.0), dvec2(4.5, 0.0), dvec2(1.0, -3.0)];
    for form in FORMS {
        assert_eq!(vertices(form), Ok(triangle.clone()), "{form}");
    }
}

#[test]
fn nothing_is_guessed_or_silently_left_out() {
    let cases = [
        ("", "paste-too-few"),
        ("(0, 0), (4, 0)", "paste-too-few"),
        ("0, 0, 4, 0, 1, 3, 5", "paste-odd-count"),
        ("0,5 1,5 4,5 0,5 2,5 3,5", "paste-ambiguous-commas"),
        ("0, 0, 4,5, 0, 1, 3", "paste-ambiguous-commas"),
        ("0,5,1,5\n4,5,0,5\n2,5,3,5", "paste-too-many-columns"),
        ("x,y\n0,0\n4,5,0\n1,3", "paste-not-a-point"),
        ("1\t0\t0\n2\t4\t0\n3\t1\t3", "paste-too-many-columns"),
        ("0, 0, 0,\n4, 0, 0,\n4, 3, 0,\n0, 3, 0", "paste-too-many-columns"),
        ("0\t0\n4\t\n1\t3\n0\t3", "paste-not-a-point"),
        ("0\t0\n1,250\t0\n1\t3", "typed-ambiguous-number"),
        ("(0, 0), (4,5,0), (1, 3)", "typed-ambiguous-vector"),
        ("(0, 0, 1), (4, 0, 1), (1, 3, 1)", "paste-not-a-point"),
        ("{ Vector2.zero, V(4, 0), V(4, 3), V(0, 3) }", "paste-not-a-point"),
        ("[V(4, 0), V(4, 3), V(0, 3), origin]", "paste-not-a-point"),
        ("add(V.zero); add(V(4, 0)); add(V(4, 3)); add(V(0, 3));", "paste-not-a-point"),
        ("0\t0\n#REF!\t#REF!\n4\t3\n0\t3", "typed-not-number"),
        ("(0, 0), (4, 0), (w, h), (0, 3)", "paste-not-a-point"),
        ("(0, 0), (w / 2, 0), (1, 3)", "paste-not-a-point"),
        ("V(0, 0), V(4, 0) * 2, V(1, 3)", "paste-not-a-point"),
        ("V(0, 0), -V(4, 0), V(1, 3)", "paste-not-a-point"),
        ("(0, 0), (4, 0), (4, 3), (0, 3", "paste-not-a-point"),
        ("(0, 0), (4, nan), (1, 3)", "paste-not-a-point"),
        ("(0, 0), (4e9, 0), (1, 3)", "number-too-large"),
        ("Polygon((0, 0), (4, 0), (0, 3), position=(9, 9))", "paste-stray-point"),
        ("Offset: (9, 9)\n(0, 0)\n(4, 0)\n(0, 3)", "paste-stray-point"),
        ("P(V(9, 9), [V(0, 0), V(4, 0)])", "paste-stray-point"),
        ("p = [(0, 0), (4, 0), (4, 3)]\np.append((0, 3))", "paste-stray-point"),
        ("[(0, 0), (4, 0), (4, 3)] + [(0, 3)]", "paste-not-a-point"),
        ("array([[0, 0], [4, 0], [4, 3]]) * [1, -1]", "paste-not-a-point"),
        ("spawn(9, 9); add(0, 0); add(4, 0); add(0, 3);", "paste-stray-point"),
        ("moveTo(0,0); lineTo(4,0); lineTo(4,3); curveTo(3,4,1,5,0,3);", "paste-stray-point"),
        ("moveTo(0, 0); lineTo(4, 0); lineTo(4, 3); lineTo(w, h);", "paste-not-a-point"),
        ("x = [0, 4, 1] * 2\ny = [0, 0, 3]", "paste-not-a-point"),
        ("[[0, 0, 4, 0, 0, 3], [5, 0, 9, 0, 5, 3]]", "shape-several-outlines"),
        ("polygon(0 0, 40px 0, 50% 50%)", "typed-not-number"),
        ("M0 0 L4 0 Q4 3 0 3 Z", "paste-curves"),
        ("M0 0 L4 0 L4 3 L0", "paste-not-a-point"),
        ("[[[1,1],[5,1],[1,4]], [[7,1],[8,1],[8,6],[7,6]]]", "shape-several-outlines"),
        (
            "- - [0,0]\n  - [4,0]\n  - [0,3]\n- - [5,0]\n  - [9,0]\n  - [5,3]",
            "shape-several-outlines",
        ),
        ("M0 0H9V1H1V9H0Z M3 3H5V5Z", "shape-several-outlines"),
        ("M3 3H5V5Z M0 0H9V9H0Z", "shape-has-hole"),
        ("POLYGON((1 1, 9 1, 1 9, 1 1), (2 2, 4 2, 2 4, 2 2))", "shape-has-hole"),
    ];
    for (text, expected) in cases {
        assert_eq!(vertices(text).map_err(|why| why.id), Err(expected.into()), "{text}");
    }
}

#[test]
fn the_commas_between_spaced_pairs_are_not_decimal() {
    let corners = vec![dvec2(0.0, 0.0), dvec2(4.0, 0.0), dvec2(4.0, 3.0), dvec2(1.0, 3.0)];
    assert_eq!(vertices("POLYGON((0 0,4 0,4 3,1 3,0 0))"), Ok(corners));
}

#[test]
fn a_thousand_vertices_are_the_most() {
    let list = |count: usize| (0..count).map(|x| format!("({x}, 1)")).collect::<String>();
    assert_eq!(vertices(&list(1000)).map(|points| points.len()), Ok(1000));
    assert_eq!(vertices(&list(1001)).unwrap_err().id, "shape-too-many-vertices");
}
