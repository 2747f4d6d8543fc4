# The gap between two shadows. An overlap is negative.
def gap_at(
    degrees: float, a: list[Vector], b: list[Vector]
) -> float:
    axis = unit_vector(degrees)  # @Axis
    min_a, max_a = shadow(a, axis)  # @ShadowOfA
    min_b, max_b = shadow(b, axis)  # @ShadowOfB
    # Either shadow may be the one that comes first.
    return max(min_b - max_a, min_a - max_b)  # @Compared
