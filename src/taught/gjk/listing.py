def polygon_distance(
    a: list[Vector], b: list[Vector]
) -> float:
    p = nearest_in_simplex(closest_simplex(a, b))
    return length(p) if length(p) > PRECISION else 0.0


# One, two or three points of A - B, nearest the origin.
def closest_simplex(
    a: list[Vector], b: list[Vector]
) -> list[Vector]:
    n = first_direction(a, b)  # @Start
    simplex = [support(a, b, n)]  # @Start
    for _ in range(most_rounds(a, b)):
        p = nearest_in_simplex(simplex)  # @Nearest
        if length(p) <= PRECISION:  # @Nearest
            break  # The origin is in A - B.  # @Nearest.end
        n = way_to_origin(simplex)  # @Support
        w = support(a, b, n)  # @Support
        gap = -dot(w, n)  # @Gap
        if length(p) - gap <= PRECISION:  # @Gap
            break  # Nothing is any nearer.  # @Gap.end
        simplex.append(w)  # @Grown
        simplex = keep_nearest(simplex)  # @Kept
    return simplex


# The point of A - B that is farthest along n.
def support(
    a: list[Vector], b: list[Vector], n: Vector
) -> Vector:
    on_a = farthest_along(a, n)
    on_b = farthest_along(b, -n)
    return on_a - on_b


def farthest_along(
    polygon: list[Vector], n: Vector
) -> Vector:
    return max(polygon, key=lambda corner: dot(corner, n))


# Any will do. From A towards B is a good guess.
def first_direction(
    a: list[Vector], b: list[Vector]
) -> Vector:
    middle_a = sum(a, Vector(0, 0)) / len(a)
    middle_b = sum(b, Vector(0, 0)) / len(b)
    return unit(middle_b - middle_a)


# Plenty. It ends a loop that rounding keeps going.
def most_rounds(a: list[Vector], b: list[Vector]) -> int:
    return 2 * (len(a) + len(b))


def nearest_in_simplex(simplex: list[Vector]) -> Vector:
    if len(simplex) == 1:
        return simplex[0]
    if len(simplex) == 3:  # Kept only round the origin.
        return Vector(0, 0)
    u, v = simplex
    t = -dot(u, v - u) / dot(v - u, v - u)
    return u * (1 - t) + v * t


def way_to_origin(simplex: list[Vector]) -> Vector:
    if len(simplex) == 1:
        return unit(-simplex[0])
    # A side's normal stays true however near the origin is.
    u, v = simplex
    left = unit(Vector(u.y - v.y, v.x - u.x))
    return left if cross(u, v) >= 0 else -left


# The corner or side nearest the origin, or a whole
# triangle that holds it.
def keep_nearest(simplex: list[Vector]) -> list[Vector]:
    if len(simplex) == 2:
        return keep_of_side(simplex[0], simplex[1])
    u, v, w = simplex
    turns = [cross(u, v), cross(v, w), cross(w, u)]
    if min(turns) >= 0 or max(turns) <= 0:
        return simplex  # All three turn the same way.
    # w is past the old side, so one of its own is nearest.
    one, other = keep_of_side(u, w), keep_of_side(v, w)
    to_one = length(nearest_in_simplex(one))
    to_other = length(nearest_in_simplex(other))
    return one if to_one <= to_other else other


# Just one end, if the origin lies beyond that end.
def keep_of_side(u: Vector, v: Vector) -> list[Vector]:
    if dot(u, v - u) >= 0:
        return [u]
    if dot(v, u - v) >= 0:
        return [v]
    return [u, v]


# Lengths that differ by less count as equal.
PRECISION = 1e-9
