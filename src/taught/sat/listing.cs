public static bool PolygonsHit(Vector2[] a, Vector2[] b)
{
    var axes = Normals(a).Concat(Normals(b));
    foreach (Vector2 axis in axes) // @Axis
    {
        var (minA, maxA) = Shadow(a, axis); // @ShadowOfA
        var (minB, maxB) = Shadow(b, axis); // @ShadowOfB
        if (maxA < minB || maxB < minA) // @Compared
            return false; // One gap is enough. // @Compared.stop
    }
    return true; // No axis has a gap. // @Compared.end @Axis.end
}

// The outward unit normal of each edge.
static List<Vector2> Normals(Vector2[] polygon)
{
    var found = new List<Vector2>();
    for (int i = 0; i < polygon.Length; i++)
    {
        int next = (i + 1) % polygon.Length;
        Vector2 edge = polygon[next] - polygon[i];
        var normal = new Vector2(edge.Y, -edge.X); // @Axis
        found.Add(Unit(normal)); // @Axis
    }
    return found;
}

// From the least dot product to the greatest.
static (float, float) Shadow(
    Vector2[] polygon, Vector2 axis)
{
    float low = float.PositiveInfinity;
    float high = float.NegativeInfinity;
    foreach (Vector2 corner in polygon)
    {
        low = MathF.Min(low, Vector2.Dot(corner, axis));
        high = MathF.Max(high, Vector2.Dot(corner, axis));
    }
    return (low, high);
}
