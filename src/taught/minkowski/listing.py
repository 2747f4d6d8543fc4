# The distance apart, or minus the depth of the overlap.
def minkowski_gap(
    a: list[Vector], b: list[Vector]
) -> float:
    outline = minkowski_difference(a, b)
    is_inside = True
    for n in normals(outline):  # @Side
        gap = -max(dot(w, n) for w in outline)  # @Side
        if gap >= 0:  # The origin is not behind this side.  # @Side
            is_inside = False  # @Side.if
    p = nearest_on_difference(outline)  # @Nearest
    return -length(p) if is_inside else length(p)  # @Nearest


# The edges of A and of -B, joined in order of angle.
def minkowski_difference(
    a: list[Vector], b: list[Vector]
) -> list[Vector]:
    # Start from the lowest corner of A - B.
    i = farthest_index(a, Vector(0, -1))
    j = farthest_index(b, Vector(0, 1))
    end_a, end_b = i + len(a), j + len(b)
    outline = []
    while i < end_a or j < end_b:
        w = a[i % len(a)] - b[j % len(b)]  # @Corner
        outline.append(w)  # @Corner
        turn = cross(edge_after(a, i), -edge_after(b, j))  # @Corner
        if j == end_b or (i < end_a and turn >= 0):  # @Corner
            i += 1  # A's edge comes next.
        else:
            j += 1
    return outline


def farthest_index(polygon: list[Vector], n: Vector) -> int:
    best = 0
    for i, corner in enumerate(polygon):
        if dot(corner, n) >= dot(polygon[best], n):
            best = i
    return best


# From corner i to the next, counting on round.
def edge_after(polygon: list[Vector], i: int) -> Vector:
    count = len(polygon)
    return polygon[(i + 1) % count] - polygon[i % count]


# The point of the outline that is nearest the origin.
def nearest_on_difference(outline: list[Vector]) -> Vector:
    best = outline[0]
    for i, w in enumerate(outline):
        edge = edge_after(outline, i)
        along, whole = -dot(w, edge), dot(edge, edge)
        is_beside = 0 < along < whole
        p = w + edge * (along / whole) if is_beside else w
        if length(p) < length(best):
            best = p
    return best
