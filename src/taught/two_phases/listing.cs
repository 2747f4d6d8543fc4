public static List<(int, int)> CollisionsByAllPairs(
    Vector2[][] bodies)
{
    var boxes = bodies.Select(b => BoundsRound(b)).ToArray(); // @Boxes
    var candidates = AllPairs(boxes); // @Candidates
    return NarrowPhase(bodies, candidates); // @Collisions
}

public static List<(int, int)> CollisionsBySweep(
    Vector2[][] bodies)
{
    var boxes = bodies.Select(b => BoundsRound(b)).ToArray(); // @Boxes
    var candidates = SweepAndPrune(boxes); // @Candidates
    return NarrowPhase(bodies, candidates); // @Collisions
}

public static List<(int, int)> CollisionsByGrid(
    Vector2[][] bodies, float cellSize)
{
    var boxes = bodies.Select(b => BoundsRound(b)).ToArray(); // @Boxes
    var candidates = GridPairs(boxes, cellSize); // @Candidates
    return NarrowPhase(bodies, candidates); // @Collisions
}

// Any exact test will do. This one is for polygons.
static List<(int, int)> NarrowPhase(
    Vector2[][] bodies, List<(int, int)> candidates)
{
    var collisions = new List<(int, int)>();
    foreach (var (a, b) in candidates)
        if (PolygonsHit(bodies[a], bodies[b]))
            collisions.Add((a, b));
    return collisions;
}

static Bounds BoundsRound(Vector2[] body)
{
    Vector2 min = body[0], max = body[0];
    foreach (Vector2 corner in body)
    {
        min = Vector2.Min(min, corner);
        max = Vector2.Max(max, corner);
    }
    return new Bounds(min, max);
}
