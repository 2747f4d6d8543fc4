# The dot product: a true position only if n is 1 long.
# For any other n, divide the result by its length.
def position_on_axis(point: Vector, n: Vector) -> float:  # @Axis
    from_x = point.x * n.x  # @PartOfX
    from_y = point.y * n.y  # @PartOfY
    return from_x + from_y  # @Position


# The least and greatest dot product with the axis.
def shadow_on_axis(
    polygon: list[Vector], axis: Vector  # @Axis
) -> tuple[float, float]:
    # The first corner will replace both.
    shadow_min = math.inf
    shadow_max = -math.inf
    for v in polygon:  # @Corner
        along = v.x * axis.x + v.y * axis.y  # @Corner
        shadow_min = min(shadow_min, along)  # @Widened
        shadow_max = max(shadow_max, along)  # @Widened
    return shadow_min, shadow_max  # @Widened.end
