# The first frame in which a hit is seen, or None.
def first_hit_frame(
    shell: list[Vector], motion: Vector,
    wall: list[Vector], frames: int,
) -> int | None:
    for frame in range(frames):
        offset = motion * frame  # @Miss @Hit
        moved = [corner + offset for corner in shell]  # @Miss @Hit
        if polygons_hit(moved, wall):  # @Miss @Hit
            return frame  # @Hit
    return None  # Yet it may have hopped over the wall.  # @Miss.end
