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
// Swapping p and q reverses it, so both ways get tried.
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
static Vector2[][] ConvexPieces(Vector2[] polygon)
{
    int n = polygon.Length;
    if (n <= 3)
        return new[] { polygon };
    for (int i = 0; i < n; i++)
    {
        var ring = polygon.Concat(polygon).Skip(i).ToArray();
        var (p, q, r) = (ring[0], ring[1], ring[2]);
        if (CanSnip(p, q, r, ring[3..n]))
        {
            var rest = ConvexPieces(ring[2..(n + 1)]);
            return rest.Append(new[] { p, q, r }).ToArray();
        }
    }
    // It has no area, or crosses itself.
    return new[] { polygon };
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
