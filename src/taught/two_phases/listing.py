def collisions_by_all_pairs(
    bodies: list[list[Vector]],
) -> list[tuple[int, int]]:
    boxes = [bounds_round(body) for body in bodies]  # @Boxes
    candidates = all_pairs(boxes)  # @Candidates
    return narrow_phase(bodies, candidates)  # @Collisions


def collisions_by_sweep(
    bodies: list[list[Vector]],
) -> list[tuple[int, int]]:
    boxes = [bounds_round(body) for body in bodies]  # @Boxes
    candidates = sweep_and_prune(boxes)  # @Candidates
    return narrow_phase(bodies, candidates)  # @Collisions


def collisions_by_grid(
    bodies: list[list[Vector]], cell_size: float
) -> list[tuple[int, int]]:
    boxes = [bounds_round(body) for body in bodies]  # @Boxes
    candidates = grid_pairs(boxes, cell_size)  # @Candidates
    return narrow_phase(bodies, candidates)  # @Collisions


# Any exact test will do. This one is for polygons.
def narrow_phase(
    bodies: list[list[Vector]],
    candidates: list[tuple[int, int]],
) -> list[tuple[int, int]]:
    collisions = []
    for a, b in candidates:
        if polygons_hit(bodies[a], bodies[b]):
            collisions.append((a, b))
    return collisions


def bounds_round(body: list[Vector]) -> Bounds:
    xs = [corner.x for corner in body]
    ys = [corner.y for corner in body]
    return Bounds(
        Vector(min(xs), min(ys)), Vector(max(xs), max(ys))
    )
