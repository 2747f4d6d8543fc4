def polygons_hit(a: list[Vector], b: list[Vector]) -> bool:
    axes = normals(a) + normals(b)
    for axis in axes:  # @Axis
        min_a, max_a = shadow(a, axis)  # @ShadowOfA
        min_b, max_b = shadow(b, axis)  # @ShadowOfB
        if max_a < min_b or max_b < min_a:  # @Compared
            return False  # One gap is enough.  # @Compared.stop
    return True  # No axis has a gap.  # @Compared.end @Axis.end


# The outward unit normal of each edge.
def normals(polygon: list[Vector]) -> list[Vector]:
    found = []
    for i, corner in enumerate(polygon):
        edge = polygon[(i + 1) % len(polygon)] - corner
        normal = Vector(edge.y, -edge.x)  # @Axis
        found.append(unit(normal))  # @Axis
    return found


# From the least dot product to the greatest.
def shadow(
    polygon: list[Vector], axis: Vector
) -> tuple[float, float]:
    low = math.inf
    high = -math.inf
    for corner in polygon:
        low = min(low, dot(corner, axis))
        high = max(high, dot(corner, axis))
    return low, high
