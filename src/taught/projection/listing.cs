// The dot product of a point and the axis n.
public static float PositionOnAxis(Vector2 point, Vector2 n) // @Axis
{
    float fromX = point.X * n.X; // @PartOfX
    float fromY = point.Y * n.Y; // @PartOfY
    return fromX + fromY; // @Position
}

// The least and greatest dot product with the axis n.
public static (float, float) ShadowOnAxis(
    Vector2[] polygon, Vector2 axis) // @Axis
{
    // The first corner will replace both.
    float low = float.PositiveInfinity;
    float high = float.NegativeInfinity;
    foreach (Vector2 v in polygon) // @Corner
    {
        float along = v.X * axis.X + v.Y * axis.Y; // @Corner
        low = MathF.Min(low, along); // @Widened
        high = MathF.Max(high, along); // @Widened
    }
    return (low, high); // @Widened.end
}
