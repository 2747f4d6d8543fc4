// When the circle meets the wall, and the normal there.
public static (float Time, Vector2 Normal)? SweepCircle(
    Vector2 centre, float r, Vector2 motion, Vector2[] wall)
{
    if (CircleHitsPolygon(centre, r, wall)) // @Start
        return (0, Vector2.Zero); // No side is crossed. // @Start.end
    var hits = new List<(float Time, Vector2 Normal)>();
    for (int i = 0; i < wall.Length; i++)
    {
        Vector2 u = wall[i], v = wall[(i + 1) % wall.Length]; // @Edge
        hits.Add(HitOnEdge(centre, r, motion, u, v)); // @Edge
    }
    foreach (Vector2 corner in wall)
        hits.Add(HitOnCorner(centre, r, motion, corner)); // @Corner
    var (time, normal) = hits.OrderBy(h => h.Time).First(); // @Answer
    return time <= 1 ? (time, normal) : null; // @Answer
}

// The centre's ray against edge u to v, moved out by r.
static (float, Vector2) HitOnEdge(Vector2 centre, float r,
    Vector2 motion, Vector2 u, Vector2 v)
{
    Vector2 edge = v - u;
    Vector2 normal = Unit(new Vector2(edge.Y, -edge.X));
    float height = Vector2.Dot(centre - u, normal);
    float closing = -Vector2.Dot(motion, normal);
    if (height <= 0 || closing <= 0)
        return NoHit; // It does not come from outside.
    float time = MathF.Max(height - r, 0) / closing;
    Vector2 at = centre + motion * time;
    float along = Vector2.Dot(at - u, edge);
    if (along < 0 || along > edge.LengthSquared())
        return NoHit; // It passes beyond an end.
    return (time, normal);
}

// The centre's ray against a circle round a corner.
static (float, Vector2) HitOnCorner(
    Vector2 centre, float r, Vector2 motion, Vector2 corner)
{
    float speed = motion.Length();
    if (speed == 0)
        return NoHit;
    Vector2 offset = corner - centre;
    float ahead = Vector2.Dot(motion, offset) / speed;
    float aside = Cross(motion, offset) / speed;
    if (ahead <= 0 || MathF.Abs(aside) > r)
        return NoHit;
    float early = MathF.Sqrt(r * r - aside * aside);
    float time = MathF.Max(ahead - early, 0) / speed;
    return (time, Unit(centre + motion * time - corner));
}

// Later than any real hit.
static readonly (float, Vector2) NoHit =
    (float.PositiveInfinity, Vector2.Zero);
