// Is it a hit? Three ways to ask. These are 64-bit
// doubles: a 32-bit float needs a far wider tolerance.
public static (bool, bool, bool) HitsWall(
    double x, double width, double wall) // @Stored
{
    double right = x + width; // @Right
    double gap = wall - right; // @Gap
    bool strict = wall < right; // @Strict
    bool orEqual = wall <= right; // @OrEqual
    const double tolerance = 1e-8; // @Tolerant
    bool tolerant = gap <= tolerance; // @Tolerant
    return (strict, orEqual, tolerant);
}
