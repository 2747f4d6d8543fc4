def all_pairs(boxes: list[Bounds]) -> list[tuple[int, int]]:
    pairs = []
    for b in range(len(boxes)):
        for a in range(b):  # Each pair only once.
            if bounds_meet(boxes[a], boxes[b]):  # @Tested
                pairs.append((a, b))  # @Tested.if
    return pairs  # @Finished


def sweep_and_prune(
    boxes: list[Bounds],
) -> list[tuple[int, int]]:
    order = list(range(len(boxes)))  # @Sorted
    order.sort(key=lambda i: boxes[i].min.x)  # @Sorted
    pairs = []
    crossed: list[int] = []  # The boxes open at the line.
    for b in order:  # @Reached
        line = boxes[b].min.x  # @Reached
        crossed = [  # @Reached
            a for a in crossed if boxes[a].max.x >= line  # @Reached
        ]  # @Reached
        for a in crossed:
            if bounds_meet(boxes[a], boxes[b]):  # @Tested
                pairs.append((min(a, b), max(a, b)))  # @Tested.if
        crossed.append(b)
    return pairs  # @Finished


def grid_pairs(
    boxes: list[Bounds], cell_size: float
) -> list[tuple[int, int]]:
    grid: dict[tuple[int, int], list[int]] = {}
    pairs = []
    for b in range(len(boxes)):
        # A set, as two boxes may share several cells.
        near: set[int] = set()
        for cell in cells_under(boxes[b], cell_size):  # @Filed
            listed = grid.setdefault(cell, [])  # @Filed
            near.update(listed)  # @Filed
            listed.append(b)  # @Filed
        for a in sorted(near):
            if bounds_meet(boxes[a], boxes[b]):  # @Tested
                pairs.append((a, b))  # @Tested.if
    return pairs  # @Finished


# The column and row of each cell that a box covers.
def cells_under(
    box: Bounds, cell_size: float
) -> list[tuple[int, int]]:
    left = math.floor(box.min.x / cell_size)
    right = math.floor(box.max.x / cell_size)
    bottom = math.floor(box.min.y / cell_size)
    top = math.floor(box.max.y / cell_size)
    cells = []
    for column in range(left, right + 1):
        for row in range(bottom, top + 1):
            cells.append((column, row))
    return cells


# Their shadows must meet on both x and y.
def bounds_meet(a: Bounds, b: Bounds) -> bool:
    on_x = a.min.x <= b.max.x and b.min.x <= a.max.x
    on_y = a.min.y <= b.max.y and b.min.y <= a.max.y
    return on_x and on_y


# The axis-aligned box round a body.
@dataclass(frozen=True)
class Bounds:
    min: Vector
    max: Vector
