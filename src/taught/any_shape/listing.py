def point_in_triangle(
    point: Vector, position: Vector, degrees: float,
    scale: Vector, corners: list[Vector],
) -> bool:
    p = to_local(point, position, degrees, scale)  # @Local
    for i in range(3):
        edge = corners[(i + 1) % 3] - corners[i]  # @Side
        # Positive to the left of the edge, which is inside.
        side = cross(edge, p - corners[i])  # @Side
        if side < 0:  # @Side
            return False  # @Side.stop
    return True  # @Side.end


# For a polygon that has been cut into triangles.
def point_in_triangles(
    point: Vector, position: Vector, degrees: float,
    scale: Vector, triangles: list[list[Vector]],
) -> bool:
    p = to_local(point, position, degrees, scale)  # @Local
    for corners in triangles:  # @Triangle
        if left_of_every_edge(p, corners):  # @Triangle
            return True  # One triangle is enough.  # @Triangle.stop
    return False  # @Triangle.end


def left_of_every_edge(
    p: Vector, corners: list[Vector]
) -> bool:
    for i in range(3):
        a, b = corners[i], corners[(i + 1) % 3]
        # The same as cross(b - a, p - a), but it rounds
        # alike on both sides of a seam: p cannot slip out.
        if cross(a - p, b - p) < 0:
            return False
    return True


# An ellipse is a disk in its own coordinates.
def point_in_ellipse(
    point: Vector, position: Vector, degrees: float,
    scale: Vector, radius: float,
) -> bool:
    p = to_local(point, position, degrees, scale)  # @Local
    distance = length(p)  # @Distance
    return distance <= radius  # @Compared


# Gives an ellipse: its centre, and its two radii.
def undo_circle(
    centre: Vector, radius: float,
    position: Vector, degrees: float, scale: Vector,
) -> tuple[Vector, Vector]:
    p = to_local(centre, position, degrees, scale)  # @Local
    # Only the scale can change a circle's form.
    radius_x = radius / abs(scale.x)  # @Radii
    radius_y = radius / abs(scale.y)  # @Radii
    return p, Vector(radius_x, radius_y)
