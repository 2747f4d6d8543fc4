// The shortest move that frees a. Null if it is free.
public static Vector2? PushOut(Vector2[] a, Vector2[] b)
{
    float least = float.PositiveInfinity;
    Vector2 shortest = Vector2.Zero;
    foreach (var axis in UnitAxes(a).Concat(UnitAxes(b))) // @Axis
    {
        var (minA, maxA) = Shadow(a, axis); // @ShadowOfA
        var (minB, maxB) = Shadow(b, axis); // @ShadowOfB
        float forward = maxB - minA; // @Depth
        float back = maxA - minB; // @Depth
        float depth = MathF.Min(forward, back); // @Depth
        if (depth < 0) // @Depth
            return null; // A gap: no push is needed. // @Depth.stop
        float sign = forward <= back ? 1 : -1; // @Push
        if (depth < least) // @Push
            (least, shortest) = (depth, axis * sign * depth); // @Push.if
    }
    return shortest; // @Shortest
}

// Only on an axis of length 1 is a depth a distance.
static List<Vector2> UnitAxes(Vector2[] polygon)
{
    var found = new List<Vector2>();
    for (int i = 0; i < polygon.Length; i++)
    {
        int next = (i + 1) % polygon.Length;
        Vector2 edge = polygon[next] - polygon[i];
        var normal = new Vector2(edge.Y, -edge.X);
        found.Add(Unit(normal));
    }
    return found;
}
