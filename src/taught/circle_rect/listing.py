def circle_hits_box(
    centre: Vector, radius: float,
    box_min: Vector, box_max: Vector,
) -> bool:
    nearest = centre  # @Start
    if centre.x < box_min.x:  # @ClampedX
        nearest = Vector(box_min.x, nearest.y)  # @ClampedX.if
    elif centre.x > box_max.x:  # @ClampedX.not-if
        nearest = Vector(box_max.x, nearest.y)  # @ClampedX.elif
    if centre.y < box_min.y:  # @ClampedY
        nearest = Vector(nearest.x, box_min.y)  # @ClampedY.if
    elif centre.y > box_max.y:  # @ClampedY.not-if
        nearest = Vector(nearest.x, box_max.y)  # @ClampedY.elif
    distance = length(centre - nearest)  # @Distance
    return distance <= radius  # @Compared


# The box is turned about its own middle.
def circle_hits_turned_box(
    centre: Vector, radius: float,
    box_min: Vector, box_max: Vector, degrees: float,
) -> bool:
    middle = (box_min + box_max) / 2  # @TurnedBack
    arm = centre - middle  # @TurnedBack
    back = unit_vector(-degrees)  # Cosine and sine.  # @TurnedBack
    centre = middle + Vector(  # @TurnedBack
        arm.x * back.x - arm.y * back.y,  # @TurnedBack
        arm.x * back.y + arm.y * back.x,  # @TurnedBack
    )  # @TurnedBack
    return circle_hits_box(centre, radius, box_min, box_max)
