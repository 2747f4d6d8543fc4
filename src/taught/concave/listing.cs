public static bool PiecesHit(Vector2[] a, Vector2[] b)
{
    var piecesA = ConvexPieces(a); // @Prepared
    var piecesB = ConvexPieces(b); // @Prepared
    float least = float.PositiveInfinity;
    foreach (Vector2[] pieceA in piecesA)
    {
        foreach (Vector2[] pieceB in piecesB)
        {
            float gap = WidestGap(pieceA, pieceB); // @Pair
            least = MathF.Min(least, gap); // @Pair @OnSeam
            if (gap < 0) // @Pair
                return true; // One overlap is enough. // @Pair.stop
        }
    }
    // A touch is a hit, on the outline or on a seam.
    return least <= 0; // @Decided @OnSeam.stop
}

public static bool HullsHit(Vector2[] a, Vector2[] b) // @Prepared
{
    // Shadows cannot tell a shape from its convex hull. // @Prepared
    float gap = WidestGap(a, b); // @Pair
    return gap <= 0; // @Pair
}

// The gap on the best axis of all, which runs along or
// across the line between some two corners.
static float WidestGap(Vector2[] a, Vector2[] b)
{
    float widest = float.NegativeInfinity;
    var corners = a.Concat(b);
    foreach (Vector2 p in corners)
    {
        foreach (Vector2 q in corners)
        {
            Vector2 along = Unit(q - p);
            var across = new Vector2(along.Y, -along.X);
            foreach (Vector2 axis in new[] { along, across })
            {
                var (_, maxA) = Shadow(a, axis);
                var (minB, _) = Shadow(b, axis);
                widest = MathF.Max(widest, minB - maxA);
            }
        }
    }
    return widest;
}

// The simplest way: snip off a triangle, and cut the rest.
// Fewer, larger pieces would be quicker to test.
static List<Vector2[]> ConvexPieces(Vector2[] polygon)
{
    for (int i = 0; i < polygon.Length; i++)
    {
        var ring = polygon.Skip(i).Concat(polygon.Take(i));
        Vector2[] triangle = ring.Take(3).ToArray();
        Vector2[] others = ring.Skip(3).ToArray();
        var (p, q, r) = (triangle[0], triangle[1], triangle[2]);
        if (others.Length > 0 && CanSnip(p, q, r, others))
        {
            var rest = new[] { p, r }.Concat(others).ToArray();
            return ConvexPieces(rest).Prepend(triangle).ToList();
        }
    }
    return new List<Vector2[]> { polygon };
}

// Not if q is a dent, or if pqr holds another corner.
static bool CanSnip(
    Vector2 p, Vector2 q, Vector2 r, Vector2[] others)
{
    foreach (Vector2 corner in others)
    {
        if (Cross(q - p, corner - p) >= 0
            && Cross(r - q, corner - q) >= 0
            && Cross(p - r, corner - r) >= 0)
            return false;
    }
    return Cross(q - p, r - q) > 0;
}
