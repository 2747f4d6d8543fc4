# Which part of a hits which part of b, by their indices.
def parts_that_hit(
    a: list[BodyPart], b: list[BodyPart]
) -> list[tuple[int, int]]:
    shapes_a = place_parts(a)
    shapes_b = place_parts(b)
    hits = []
    for i, shape_a in enumerate(shapes_a):
        for j, shape_b in enumerate(shapes_b):
            if polygons_hit(shape_a, shape_b):  # @Pair
                hits.append((i, j))  # @Pair.if
    return hits  # @Decided


# Each part's shape, where it is in the world.
def place_parts(
    parts: list[BodyPart],
) -> list[list[Vector]]:
    matrices: list[Matrix] = []
    shapes = []
    for part in parts:
        m = part.local
        if part.parent is not None:
            parent = matrices[part.parent]  # @Placed
            m = parent @ part.local  # @Placed
        matrices.append(m)
        shapes.append(transformed(part.shape, m))
    return shapes


def transformed(
    polygon: list[Vector], m: Matrix
) -> list[Vector]:
    return [xy(m @ column(v, 1)) for v in polygon]


@dataclass
class BodyPart:
    shape: list[Vector]
    # To its parent's coordinates, or else to the world.
    local: Matrix
    # The index of an earlier part.
    parent: int | None
