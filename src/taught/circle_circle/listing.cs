public static bool CirclesHitWithRoot(
    Vector2 centreA, float radiusA,
    Vector2 centreB, float radiusB)
{
    float dx = centreB.X - centreA.X; // @Offset
    float dy = centreB.Y - centreA.Y; // @Offset
    float distance = MathF.Sqrt(dx * dx + dy * dy); // @Distance
    float reach = radiusA + radiusB; // @Reach
    return distance <= reach; // @Compared
}

// Both sides are squared, so it needs no root.
public static bool CirclesHit(
    Vector2 centreA, float radiusA,
    Vector2 centreB, float radiusB)
{
    float dx = centreB.X - centreA.X; // @Offset
    float dy = centreB.Y - centreA.Y; // @Offset
    float distanceSquared = dx * dx + dy * dy; // @DistanceSquared
    float reach = radiusA + radiusB; // @Reach
    float reachSquared = reach * reach; // @ReachSquared
    return distanceSquared <= reachSquared; // @SquaresCompared
}
