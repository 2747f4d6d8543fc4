// When a, sliding by t * motion, meets b, and the normal.
public static (float Time, Vector2 Normal)? SweepPolygon(
    Vector2[] a, Vector2 motion, Vector2[] b)
{
    var (tEntry, tExit, normal) = (0f, 1f, Vector2.Zero);
    foreach (Vector2 axis in Normals(a).Concat(Normals(b))) // @Axis
    {
        var (minA, maxA) = Shadow(a, axis); // @Axis
        var (minB, maxB) = Shadow(b, axis); // @Axis
        float speed = Vector2.Dot(motion, axis); // @Axis
        // The slides that make the shadows meet.
        float low = minB - maxA, high = maxB - minA; // @Times
        var (tIn, tOut) = SlabTimes(0, speed, low, high); // @Times
        if (tIn > tEntry) // @Window
            (tEntry, normal) = (tIn, speed > 0 ? -axis : axis); // @Window.if
        tExit = MathF.Min(tExit, tOut); // @Window
        if (tEntry > tExit) // @Window
            return null; // No moment is left for a hit. // @Window.stop @Answer.else
    }
    return (tEntry, normal); // @Answer.end
}
