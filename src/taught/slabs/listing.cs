// The first t from 0 to 1 at which start + t * motion is
// in the box, or null.
public static float? RayHitsBox(Vector2 start,
    Vector2 motion, Vector2 boxMin, Vector2 boxMax)
{
    float tEntry = 0, tExit = 1;
    Vector2[] axes = { Vector2.UnitX, Vector2.UnitY };
    foreach (Vector2 axis in axes) // @Axis
    {
        float low = Vector2.Dot(boxMin, axis); // @Axis
        float high = Vector2.Dot(boxMax, axis); // @Axis
        float at = Vector2.Dot(start, axis); // @Axis
        float speed = Vector2.Dot(motion, axis); // @Axis
        var (tIn, tOut) = SlabTimes(at, speed, low, high); // @Times
        tEntry = MathF.Max(tEntry, tIn); // @Window
        tExit = MathF.Min(tExit, tOut); // @Window
        if (tEntry > tExit) // @Window
            return null; // No moment is left for a hit. // @Window.stop @Answer.else
    }
    return tEntry; // @Answer.end
}

// When at + t * speed enters the slab, and when it leaves.
static (float, float) SlabTimes(
    float at, float speed, float low, float high)
{
    if (speed == 0)
    {
        float forever = float.PositiveInfinity;
        if (low <= at && at <= high)
            return (-forever, forever); // Always.
        return (forever, -forever); // Never.
    }
    float t1 = (low - at) / speed;
    float t2 = (high - at) / speed;
    return (MathF.Min(t1, t2), MathF.Max(t1, t2));
}
