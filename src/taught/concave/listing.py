def pieces_hit(a: list[Vector], b: list[Vector]) -> bool:
    pieces_a = convex_pieces(a)  # @Prepared
    pieces_b = convex_pieces(b)  # @Prepared
    least = math.inf
    for piece_a in pieces_a:
        for piece_b in pieces_b:
            gap = widest_gap(piece_a, piece_b)  # @Pair
            least = min(least, gap)  # @Pair @OnSeam
            if gap < 0:  # @Pair
                return True  # One overlap is enough.  # @Pair.stop
    # A touch is a hit, on the outline or on a seam.
    return least <= 0  # @Decided @OnSeam.stop


def hulls_hit(a: list[Vector], b: list[Vector]) -> bool:  # @Prepared
    # Shadows cannot tell a shape from its convex hull.  # @Prepared
    gap = widest_gap(a, b)  # @Pair
    return gap <= 0  # @Pair


# The gap on the best axis of all, which runs along or
# across the line between some two corners.
# Swapping p and q reverses it, so both ways get tried.
def widest_gap(a: list[Vector], b: list[Vector]) -> float:
    widest = -math.inf
    corners = a + b
    for p in corners:
        for q in corners:
            along = unit(q - p)
            across = Vector(along.y, -along.x)
            for axis in (along, across):
                _, max_a = shadow(a, axis)
                min_b, _ = shadow(b, axis)
                widest = max(widest, min_b - max_a)
    return widest


# The simplest way: snip off a triangle, and cut the rest.
# Fewer, larger pieces would be quicker to test.
def convex_pieces(
    polygon: list[Vector],
) -> list[list[Vector]]:
    if len(polygon) <= 3:
        return [polygon]
    for i in range(len(polygon)):
        p, q, r, *others = polygon[i:] + polygon[:i]
        if can_snip(p, q, r, others):
            rest = [p, r, *others]
            return [[p, q, r], *convex_pieces(rest)]
    return [polygon]  # It has no area, or crosses itself.


# Not if q is a dent, or if pqr holds another corner.
def can_snip(
    p: Vector, q: Vector, r: Vector, others: list[Vector]
) -> bool:
    for corner in others:
        if (
            cross(q - p, corner - p) >= 0
            and cross(r - q, corner - q) >= 0
            and cross(p - r, corner - r) >= 0
        ):
            return False
    return cross(q - p, r - q) > 0
