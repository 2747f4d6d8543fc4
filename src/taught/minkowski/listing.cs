// The distance apart, or minus the depth of the overlap.
public static float MinkowskiGap(Vector2[] a, Vector2[] b)
{
    Vector2[] outline = MinkowskiDifference(a, b);
    bool isInside = true;
    foreach (Vector2 n in Normals(outline)) // @Side
    {
        float gap = -outline.Max(w => Vector2.Dot(w, n)); // @Side
        if (gap >= 0) // The origin is not behind this side. // @Side
            isInside = false; // @Side.if
    }
    Vector2 p = NearestOnDifference(outline); // @Nearest
    return isInside ? -p.Length() : p.Length(); // @Nearest
}

// The edges of A and of -B, joined in order of angle.
static Vector2[] MinkowskiDifference(
    Vector2[] a, Vector2[] b)
{
    // Start from the lowest corner of A - B.
    int i = FarthestIndex(a, -Vector2.UnitY);
    int j = FarthestIndex(b, Vector2.UnitY);
    int endA = i + a.Length, endB = j + b.Length;
    var outline = new List<Vector2>();
    while (i < endA || j < endB)
    {
        Vector2 w = a[i % a.Length] - b[j % b.Length]; // @Corner
        outline.Add(w); // @Corner
        float turn = Cross(EdgeAfter(a, i), -EdgeAfter(b, j)); // @Corner
        if (j == endB || (i < endA && turn >= 0)) i++; // @Corner
        else j++;
    }
    return outline.ToArray();
}

static int FarthestIndex(Vector2[] polygon, Vector2 n)
{
    int best = 0;
    for (int i = 0; i < polygon.Length; i++)
    {
        if (Vector2.Dot(polygon[i] - polygon[best], n) >= 0)
            best = i;
    }
    return best;
}

// From corner i to the next, counting on round.
static Vector2 EdgeAfter(Vector2[] polygon, int i)
{
    int count = polygon.Length;
    return polygon[(i + 1) % count] - polygon[i % count];
}

// The point of the outline that is nearest the origin.
static Vector2 NearestOnDifference(Vector2[] outline)
{
    Vector2 best = outline[0];
    for (int i = 0; i < outline.Length; i++)
    {
        Vector2 w = outline[i], edge = EdgeAfter(outline, i);
        float along = -Vector2.Dot(w, edge);
        float whole = edge.LengthSquared();
        bool isBeside = 0 < along && along < whole;
        Vector2 p = isBeside ? w + edge * (along / whole) : w;
        if (p.Length() < best.Length())
            best = p;
    }
    return best;
}
