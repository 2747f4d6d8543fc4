# For a direction d, and an edge e.
def heading_and_normal(
    m: Matrix, d: Vector, e: Vector
) -> tuple[Vector, Vector]:
    scaled = xy(m @ column(d, 0))  # @Scaled
    u = unit(scaled)  # @Unit

    n = unit(Vector(e.y, -e.x))  # @LocalNormal
    # M itself would tip n off its right angle.
    for_normals = inverse_transpose(m)  # @NormalMatrix
    world_n = unit(xy(for_normals @ column(n, 0)))  # @Normal
    return u, world_n


# Of L, the top left of M. With w = 0, only L counts.
def inverse_transpose(m: Matrix) -> Matrix:
    a, b, _ = m.rows[0]
    c, d, _ = m.rows[1]
    det = a * d - b * c
    return Matrix([
        [d / det, -c / det, 0],
        [-b / det, a / det, 0],
        [0, 0, 1],
    ])
