def point_in_disk(
    point: Vector, centre: Vector, radius: float
) -> bool:
    dx = point.x - centre.x  # @Offset
    dy = point.y - centre.y  # @Offset
    distance = math.sqrt(dx * dx + dy * dy)  # @Distance
    return distance <= radius  # @Compared
