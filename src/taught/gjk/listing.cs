public static float PolygonDistance(
    Vector2[] a, Vector2[] b)
{
    Vector2 p = NearestInSimplex(ClosestSimplex(a, b));
    return p.Length() > Precision ? p.Length() : 0;
}

// One, two or three points of A - B, nearest the origin.
static Vector2[] ClosestSimplex(Vector2[] a, Vector2[] b)
{
    Vector2 n = FirstDirection(a, b); // @Start
    Vector2[] simplex = { Support(a, b, n) }; // @Start
    for (int round = 0; round < MostRounds(a, b); round++)
    {
        Vector2 p = NearestInSimplex(simplex); // @Nearest
        if (p.Length() <= Precision) // @Nearest
            break; // The origin is in A - B. // @Nearest.end
        n = WayToOrigin(simplex); // @Support
        Vector2 w = Support(a, b, n); // @Support
        float gap = -Vector2.Dot(w, n); // @Gap
        if (p.Length() - gap <= Precision) // @Gap
            break; // Nothing is any nearer. // @Gap.end
        simplex = simplex.Append(w).ToArray(); // @Grown
        simplex = KeepNearest(simplex); // @Kept
    }
    return simplex;
}

// The point of A - B that is farthest along n.
static Vector2 Support(Vector2[] a, Vector2[] b, Vector2 n)
{
    Vector2 onA = FarthestAlong(a, n);
    Vector2 onB = FarthestAlong(b, -n);
    return onA - onB;
}

static Vector2 FarthestAlong(Vector2[] polygon, Vector2 n)
{
    Vector2 best = polygon[0];
    foreach (Vector2 corner in polygon)
    {
        if (Vector2.Dot(corner - best, n) > 0)
            best = corner;
    }
    return best;
}

// Any will do. From A towards B is a good guess.
static Vector2 FirstDirection(Vector2[] a, Vector2[] b)
{
    Vector2 middleA = a.Aggregate(Vector2.Add) / a.Length;
    Vector2 middleB = b.Aggregate(Vector2.Add) / b.Length;
    return Unit(middleB - middleA);
}

// Plenty. It ends a loop that rounding keeps going.
static int MostRounds(Vector2[] a, Vector2[] b)
{
    return 2 * (a.Length + b.Length);
}

static Vector2 NearestInSimplex(Vector2[] simplex)
{
    if (simplex.Length == 1)
        return simplex[0];
    if (simplex.Length == 3) // Kept only round the origin.
        return Vector2.Zero;
    Vector2 u = simplex[0], v = simplex[1], side = v - u;
    float t = -Vector2.Dot(u, side) / side.LengthSquared();
    return u * (1 - t) + v * t;
}

static Vector2 WayToOrigin(Vector2[] simplex)
{
    if (simplex.Length == 1)
        return Unit(-simplex[0]);
    // A side's normal stays true however near the origin is.
    Vector2 u = simplex[0], v = simplex[1];
    Vector2 left = Unit(new Vector2(u.Y - v.Y, v.X - u.X));
    return Cross(u, v) >= 0 ? left : -left;
}

// The corner or side nearest the origin, or a whole
// triangle that holds it.
static Vector2[] KeepNearest(Vector2[] simplex)
{
    if (simplex.Length == 2)
        return KeepOfSide(simplex[0], simplex[1]);
    Vector2 u = simplex[0], v = simplex[1], w = simplex[2];
    float[] turns = { Cross(u, v), Cross(v, w), Cross(w, u) };
    if (turns.Min() >= 0 || turns.Max() <= 0)
        return simplex; // All three turn the same way.
    // w is past the old side, so one of its own is nearest.
    Vector2[] one = KeepOfSide(u, w);
    Vector2[] other = KeepOfSide(v, w);
    float toOne = NearestInSimplex(one).Length();
    float toOther = NearestInSimplex(other).Length();
    return toOne <= toOther ? one : other;
}

// Just one end, if the origin lies beyond that end.
static Vector2[] KeepOfSide(Vector2 u, Vector2 v)
{
    if (Vector2.Dot(u, v - u) >= 0)
        return new[] { u };
    if (Vector2.Dot(v, u - v) >= 0)
        return new[] { v };
    return new[] { u, v };
}

// Lengths that differ by less count as equal.
const float Precision = 1e-7f;
