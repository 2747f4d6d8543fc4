def circle_hits_polygon(
    centre: Vector, radius: float, polygon: list[Vector]
) -> bool:
    # A circle has no edges, and adds just one axis.
    corner = nearest_corner(centre, polygon)
    own_axis = unit(centre - corner)
    axes = normals(polygon) + [own_axis]
    for axis in axes:  # @Axis
        along = dot(centre, axis)  # @ShadowOfA
        min_a, max_a = along - radius, along + radius  # @ShadowOfA
        min_b, max_b = shadow(polygon, axis)  # @ShadowOfB
        if max_a < min_b or max_b < min_a:  # @Compared
            return False  # One gap is enough.  # @Compared.stop
    return True  # No axis has a gap.  # @Compared.end @Axis.end


def nearest_corner(
    point: Vector, polygon: list[Vector]
) -> Vector:
    nearest = polygon[0]
    for corner in polygon:
        if length(corner - point) < length(nearest - point):
            nearest = corner
    return nearest
