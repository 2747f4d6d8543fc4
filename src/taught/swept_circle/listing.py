# When the circle meets the wall, and the normal there.
def sweep_circle(
    centre: Vector, r: float, motion: Vector,
    wall: list[Vector],
) -> tuple[float, Vector] | None:
    if circle_hits_polygon(centre, r, wall):  # @Start
        return 0.0, Vector(0, 0)  # No side is crossed.  # @Start.end
    hits = []
    for i, u in enumerate(wall):
        v = wall[(i + 1) % len(wall)]  # @Edge
        hits.append(hit_on_edge(centre, r, motion, u, v))  # @Edge
    for corner in wall:
        hits.append(hit_on_corner(centre, r, motion, corner))  # @Corner
    time, normal = min(hits, key=lambda hit: hit[0])  # @Answer
    return (time, normal) if time <= 1 else None  # @Answer


# The centre's ray against edge u to v, moved out by r.
def hit_on_edge(
    centre: Vector, r: float, motion: Vector,
    u: Vector, v: Vector,
) -> tuple[float, Vector]:
    edge = v - u
    normal = unit(Vector(edge.y, -edge.x))
    height = dot(centre - u, normal)
    closing = -dot(motion, normal)
    if height <= 0 or closing <= 0:
        return NO_HIT  # It does not come from outside.
    time = max(height - r, 0) / closing
    at = centre + motion * time
    if dot(at - u, edge) < 0 or dot(at - v, edge) > 0:
        return NO_HIT  # It passes beyond an end.
    return time, normal


# The centre's ray against a circle round a corner.
def hit_on_corner(
    centre: Vector, r: float, motion: Vector, corner: Vector
) -> tuple[float, Vector]:
    speed = length(motion)
    if speed == 0:
        return NO_HIT
    ahead = dot(motion, corner - centre) / speed
    aside = cross(motion, corner - centre) / speed
    if ahead <= 0 or abs(aside) > r:
        return NO_HIT
    early = math.sqrt(r * r - aside * aside)
    time = max(ahead - early, 0) / speed
    return time, unit(centre + motion * time - corner)


# Later than any real hit.
NO_HIT = (math.inf, Vector(0, 0))
