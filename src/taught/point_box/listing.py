def point_in_box(
    point: Vector, box_min: Vector, box_max: Vector
) -> bool:
    if point.x < box_min.x:  # @Left
        return False  # It is to the left.  # @Left.stop
    if point.x > box_max.x:  # @Right
        return False  # It is to the right.  # @Right.stop
    if point.y < box_min.y:  # @Below
        return False  # It is below.  # @Below.stop
    if point.y > box_max.y:  # @Above
        return False  # It is above.  # @Above.stop
    return True  # @Above.end
