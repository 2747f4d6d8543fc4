// The dot product: a true position only if n is 1 long.
// For any other n, divide the result by its length.
public static float PositionOnAxis(Vector2 point, Vector2 n) // @Axis
{
    float fromX = point.X * n.X; // @PartOfX
    float fromY = point.Y * n.Y; // @PartOfY
    return fromX + fromY; // @Position
}

// The least and greatest dot product with the axis.
public static (float, float) ShadowOnAxis(
    Vector2[] polygon, Vector2 axis) // @Axis
{
    // The first corner will replace both.
    float shadowMin = float.PositiveInfinity;
    float shadowMax = float.NegativeInfinity;
    foreach (Vector2 v in polygon) // @Corner
    {
        float along = v.X * axis.X + v.Y * axis.Y; // @Corner
        shadowMin = MathF.Min(shadowMin, along); // @Widened
        shadowMax = MathF.Max(shadowMax, along); // @Widened
    }
    return (shadowMin, shadowMax); // @Widened.end
}
