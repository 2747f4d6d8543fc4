# The shortest move that frees a, or None if it is free.
def epa_push(
    a: list[Vector], b: list[Vector]
) -> Vector | None:
    simplex = closest_simplex(a, b)  # @Start
    if length(nearest_in_simplex(simplex)) > PRECISION:  # @Start
        return None  # @Start.end
    return expand_polytope(a, b, first_polytope(simplex))


def expand_polytope(
    a: list[Vector], b: list[Vector], polytope: list[Vector]
) -> Vector:
    depth = math.inf
    push = Vector(0, 0)
    for _ in range(most_rounds(a, b)):
        i, n, distance = nearest_polytope_side(polytope)  # @Side
        w = support(a, b, n)  # @Support
        reach = dot(w, n)  # @Support
        if reach < depth:  # @Shortest
            depth = reach  # @Shortest
            push = -n * reach  # @Shortest
        if depth - distance <= PRECISION:  # @Grown @Done
            break  # The outline is no farther out.  # @Done.if
        polytope.insert(i + 1, w)  # @Grown
    return push  # @Done


# The corners of the simplex, counter-clockwise.
def first_polytope(simplex: list[Vector]) -> list[Vector]:
    if len(simplex) < 3:
        return simplex
    u, v, w = simplex
    return [u, w, v] if cross(v - u, w - u) < 0 else simplex


# Its index, outward normal and distance from the origin.
def nearest_polytope_side(
    polytope: list[Vector],
) -> tuple[int, Vector, float]:
    sides = []
    for i, v in enumerate(polytope):
        edge = polytope[(i + 1) % len(polytope)] - v
        n = unit(Vector(edge.y, -edge.x))
        sides.append((i, n, dot(v, n)))
    return min(sides, key=lambda side: side[2])
