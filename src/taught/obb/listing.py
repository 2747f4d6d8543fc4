def point_in_turned_box(
    point: Vector, position: Vector, degrees: float,
    size: Vector,
) -> bool:
    p = to_local(point, position, degrees, Vector(1, 1))
    box_min, box_max = -size / 2, size / 2
    in_x = box_min.x <= p.x <= box_max.x  # @BetweenX
    in_y = box_min.y <= p.y <= box_max.y  # @BetweenY
    return in_x and in_y  # @BetweenY


def point_in_scaled_box(
    point: Vector, position: Vector, degrees: float,
    scale: Vector, size: Vector,
) -> bool:
    p = to_local(point, position, degrees, scale)
    box_min, box_max = -size / 2, size / 2
    in_x = box_min.x <= p.x <= box_max.x  # @BetweenX
    in_y = box_min.y <= p.y <= box_max.y  # @BetweenY
    return in_x and in_y  # @BetweenY


# Undoes M = TRS, the last step first.
def to_local(
    point: Vector, position: Vector, degrees: float,
    scale: Vector,
) -> Vector:
    world = column(point, 1)  # @Column
    undo_t = translating(-position)  # @UndoT
    undo_r = rotating(-degrees)  # @UndoR
    undo_s = scaling(Vector(1 / scale.x, 1 / scale.y))  # @UndoS
    inverse = undo_s @ undo_r @ undo_t  # @Local
    return xy(inverse @ world)  # @Local


# Wrong for a turned box!
def point_in_naive_box(
    p: Vector, position: Vector, degrees: float,
    scale: Vector, size: Vector,
) -> bool:
    a = to_world(-size / 2, position, degrees, scale)  # @Corners
    b = to_world(size / 2, position, degrees, scale)  # @Corners
    box_min = Vector(min(a.x, b.x), min(a.y, b.y))  # @NaiveBox
    box_max = Vector(max(a.x, b.x), max(a.y, b.y))  # @NaiveBox
    in_x = box_min.x <= p.x <= box_max.x  # @BetweenX
    in_y = box_min.y <= p.y <= box_max.y  # @BetweenY
    return in_x and in_y  # @BetweenY
