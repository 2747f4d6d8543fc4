// The gap between two shadows. An overlap is negative.
public static float GapAt(
    float degrees, Vector2[] a, Vector2[] b)
{
    Vector2 axis = UnitVector(degrees); // @Axis
    var (minA, maxA) = Shadow(a, axis); // @ShadowOfA
    var (minB, maxB) = Shadow(b, axis); // @ShadowOfB
    // Either shadow may be the one that comes first.
    return MathF.Max(minB - maxA, minA - maxB); // @Compared
}
