# Is it a hit? Three ways to ask.
def hits_wall(
    x: float, width: float, wall: float  # @Stored
) -> tuple[bool, bool, bool]:
    right = x + width  # @Right
    gap = wall - right  # @Gap
    strict = wall < right  # @Strict
    or_equal = wall <= right  # @OrEqual
    tolerance = 1e-8  # @Tolerant
    tolerant = gap <= tolerance  # @Tolerant
    return strict, or_equal, tolerant
