# The first t from 0 to 1 at which start + t * motion is
# in the box, or None.
def ray_hits_box(
    start: Vector, motion: Vector,
    box_min: Vector, box_max: Vector,
) -> float | None:
    t_entry, t_exit = 0.0, 1.0
    for axis in [Vector(1, 0), Vector(0, 1)]:  # @Axis
        low, high = dot(box_min, axis), dot(box_max, axis)  # @Axis
        at, speed = dot(start, axis), dot(motion, axis)  # @Axis
        t_in, t_out = slab_times(at, speed, low, high)  # @Times
        t_entry = max(t_entry, t_in)  # @Window
        t_exit = min(t_exit, t_out)  # @Window
        if t_entry > t_exit:  # @Window
            return None  # No moment is left for a hit.  # @Window.stop @Answer.else
    return t_entry  # @Answer.end


# When at + t * speed enters the slab, and when it leaves.
def slab_times(
    at: float, speed: float, low: float, high: float
) -> tuple[float, float]:
    if speed == 0:
        if low <= at <= high:
            return -math.inf, math.inf  # Always.
        return math.inf, -math.inf  # Never.
    t1 = (low - at) / speed
    t2 = (high - at) / speed
    return min(t1, t2), max(t1, t2)
