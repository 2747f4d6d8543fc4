# Takes both ends to the world, and subtracts.
def arrows_by_ends(
    m: Matrix, o: Vector, tips: list[Vector]
) -> list[Vector]:
    world_o = xy(m @ column(o, 1))  # @Centre
    arrows = []
    for tip in tips:
        world_tip = xy(m @ column(tip, 1))  # @Tip
        arrow = world_tip - world_o  # @Difference
        arrows.append(arrow)
    return arrows


# Subtracts first, and takes only that to the world.
def arrows_directly(
    o: Vector, tips: list[Vector],
    position: Vector, degrees: float, scale: Vector,
) -> list[Vector]:
    arrows = []
    for tip in tips:
        local = tip - o  # @Local
        arrows.append(direction_to_world(  # @Multiplied
            local, position, degrees, scale))  # @Multiplied
    return arrows


def direction_to_world(
    direction: Vector, position: Vector, degrees: float,
    scale: Vector,
) -> Vector:
    m = world_matrix(position, degrees, scale)
    # 1 for a point, 0 for a direction.
    w = 0  # @ThirdComponent
    return xy(m @ column(direction, w))  # @Multiplied


def world_matrix(
    position: Vector, degrees: float, scale: Vector
) -> Matrix:
    t = translating(position)
    return t @ rotating(degrees) @ scaling(scale)
