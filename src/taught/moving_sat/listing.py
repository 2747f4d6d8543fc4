# When a, sliding by t * motion, meets b, and the normal.
def sweep_polygon(
    a: list[Vector], motion: Vector, b: list[Vector]
) -> tuple[float, Vector] | None:
    t_entry, t_exit, normal = 0.0, 1.0, Vector(0, 0)
    for axis in normals(a) + normals(b):  # @Axis
        min_a, max_a = shadow(a, axis)  # @Axis
        min_b, max_b = shadow(b, axis)  # @Axis
        speed = dot(motion, axis)  # @Axis
        # The slides that make the shadows meet.
        low, high = min_b - max_a, max_b - min_a  # @Times
        t_in, t_out = slab_times(0, speed, low, high)  # @Times
        if t_in > t_entry:  # @Window
            t_entry = t_in  # @Window.if
            normal = -axis if speed > 0 else axis  # @Window.if
        t_exit = min(t_exit, t_out)  # @Window
        if t_entry > t_exit:  # @Window
            return None  # No moment is left for a hit.  # @Window.stop @Answer.else
    return t_entry, normal  # @Answer.end
