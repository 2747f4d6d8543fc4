# The shortest move that frees a. None if it is free.
def push_out(
    a: list[Vector], b: list[Vector]
) -> Vector | None:
    least = math.inf
    shortest = Vector(0, 0)
    for axis in unit_axes(a) + unit_axes(b):  # @Axis
        min_a, max_a = shadow(a, axis)  # @ShadowOfA
        min_b, max_b = shadow(b, axis)  # @ShadowOfB
        forward = max_b - min_a  # @Depth
        back = max_a - min_b  # @Depth
        depth = min(forward, back)  # @Depth
        if depth < 0:  # @Depth
            return None  # A gap: no push is needed.  # @Depth.stop
        sign = 1 if forward <= back else -1  # @Push
        if depth < least:  # @Push
            least = depth  # @Push.if
            shortest = axis * sign * depth  # @Push.if
    return shortest  # @Shortest


# Only on an axis of length 1 is a depth a distance.
def unit_axes(polygon: list[Vector]) -> list[Vector]:
    found = []
    for i, corner in enumerate(polygon):
        edge = polygon[(i + 1) % len(polygon)] - corner
        normal = Vector(edge.y, -edge.x)
        found.append(unit(normal))
    return found
