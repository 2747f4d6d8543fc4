def circles_hit_with_root(
    centre_a: Vector, radius_a: float,
    centre_b: Vector, radius_b: float,
) -> bool:
    dx = centre_b.x - centre_a.x  # @Offset
    dy = centre_b.y - centre_a.y  # @Offset
    distance = math.sqrt(dx * dx + dy * dy)  # @Distance
    reach = radius_a + radius_b  # @Reach
    return distance <= reach  # @Compared


# Both sides are squared, so it needs no root.
def circles_hit(
    centre_a: Vector, radius_a: float,
    centre_b: Vector, radius_b: float,
) -> bool:
    dx = centre_b.x - centre_a.x  # @Offset
    dy = centre_b.y - centre_a.y  # @Offset
    distance_squared = dx * dx + dy * dy  # @DistanceSquared
    reach = radius_a + radius_b  # @Reach
    reach_squared = reach * reach  # @ReachSquared
    return distance_squared <= reach_squared  # @SquaresCompared
