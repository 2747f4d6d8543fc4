def to_world(
    point: Vector, position: Vector, degrees: float,
    scale: Vector,
) -> Vector:
    p = column(point, 1)  # @Column
    s = scaling(scale)  # @First
    r = rotating(degrees)  # @Second
    t = translating(position)  # @Third
    # The sign @ multiplies matrices. The one next to
    # the point acts first.
    m = t @ r @ s  # @Product
    return xy(m @ p)  # @Product


def turn_and_move(
    corner: Vector, position: Vector, degrees: float
) -> Vector:
    a = column(corner, 1)  # @Column
    r = rotating(degrees)  # @First
    t = translating(position)  # @Second
    # The sign @ multiplies matrices. The one next to
    # the corner acts first.
    m = t @ r  # @Product
    return xy(m @ a)  # @Product


def apply_in_order(
    point: Vector,
    first: Matrix, second: Matrix, third: Matrix,
) -> Vector:
    p = column(point, 1)  # @Column
    m = first  # @First
    # What acts later goes on the left.
    m = second @ m  # @Second
    m = third @ m  # @Third
    return xy(m @ p)  # @Product


def scaling(by: Vector) -> Matrix:
    return Matrix([
        [by.x, 0, 0],
        [0, by.y, 0],
        [0, 0, 1],
    ])


# Counter-clockwise, about the origin.
def rotating(degrees: float) -> Matrix:
    angle = math.radians(degrees)
    cos, sin = math.cos(angle), math.sin(angle)
    return Matrix([
        [cos, -sin, 0],
        [sin, cos, 0],
        [0, 0, 1],
    ])


def translating(by: Vector) -> Matrix:
    return Matrix([
        [1, 0, by.x],
        [0, 1, by.y],
        [0, 0, 1],
    ])
