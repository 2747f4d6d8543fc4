// The shortest move that frees a, or null if it is free.
public static Vector2? EpaPush(Vector2[] a, Vector2[] b)
{
    Vector2[] simplex = ClosestSimplex(a, b); // @Start
    if (NearestInSimplex(simplex).Length() > Precision) // @Start
        return null; // @Start.end
    return ExpandPolytope(a, b, FirstPolytope(simplex));
}

static Vector2 ExpandPolytope(
    Vector2[] a, Vector2[] b, List<Vector2> polytope)
{
    float depth = float.PositiveInfinity;
    Vector2 push = Vector2.Zero;
    for (int round = 0; round < MostRounds(a, b); round++)
    {
        var (i, n, distance) = NearestPolytopeSide(polytope); // @Side
        Vector2 w = Support(a, b, n); // @Support
        float reach = Vector2.Dot(w, n); // @Support
        if (reach < depth) // @Shortest
            (depth, push) = (reach, -n * reach); // @Shortest
        if (depth - distance <= Precision) // @Grown @Done
            break; // The outline is no farther out. // @Done.if
        polytope.Insert(i + 1, w); // @Grown
    }
    return push; // @Done
}

// The corners of the simplex, counter-clockwise.
static List<Vector2> FirstPolytope(Vector2[] simplex)
{
    if (simplex.Length < 3)
        return simplex.ToList();
    Vector2 u = simplex[0], v = simplex[1], w = simplex[2];
    if (Cross(v - u, w - u) < 0)
        return new List<Vector2> { u, w, v };
    return simplex.ToList();
}

// Its index, outward normal and distance from the origin.
static (int, Vector2, float) NearestPolytopeSide(
    List<Vector2> polytope)
{
    float least = float.PositiveInfinity;
    var best = (0, Vector2.UnitX, least);
    for (int i = 0; i < polytope.Count; i++)
    {
        Vector2 v = polytope[i];
        Vector2 edge = polytope[(i + 1) % polytope.Count] - v;
        Vector2 n = Unit(new Vector2(edge.Y, -edge.X));
        float distance = Vector2.Dot(v, n);
        if (distance < least)
            (least, best) = (distance, (i, n, distance));
    }
    return best;
}
