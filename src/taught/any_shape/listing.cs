public static bool PointInTriangle(
    Vector2 point, Vector2 position, float degrees,
    Vector2 scale, Vector2[] corners)
{
    Vector2 p = ToLocal(point, position, degrees, scale); // @Local
    for (int i = 0; i < 3; i++)
    {
        Vector2 edge = corners[(i + 1) % 3] - corners[i]; // @Side
        // Positive to the left of the edge, which is inside.
        float side = Cross(edge, p - corners[i]); // @Side
        if (side < 0) // @Side
            return false; // @Side.stop
    }
    return true; // @Side.end
}

// For a polygon that has been cut into triangles.
public static bool PointInTriangles(
    Vector2 point, Vector2 position, float degrees,
    Vector2 scale, Vector2[][] triangles)
{
    Vector2 p = ToLocal(point, position, degrees, scale); // @Local
    foreach (Vector2[] corners in triangles) // @Triangle
    {
        if (LeftOfEveryEdge(p, corners)) // @Triangle
            return true; // One triangle is enough. // @Triangle.stop
    }
    return false; // @Triangle.end
}

static bool LeftOfEveryEdge(Vector2 p, Vector2[] corners)
{
    for (int i = 0; i < 3; i++)
    {
        var (a, b) = (corners[i], corners[(i + 1) % 3]);
        // The same as Cross(b - a, p - a), but it rounds
        // alike on both sides of a seam: p cannot slip out.
        if (Cross(a - p, b - p) < 0)
            return false;
    }
    return true;
}

// An ellipse is a disk in its own coordinates.
public static bool PointInEllipse(
    Vector2 point, Vector2 position, float degrees,
    Vector2 scale, float radius)
{
    Vector2 p = ToLocal(point, position, degrees, scale); // @Local
    float distance = p.Length(); // @Distance
    return distance <= radius; // @Compared
}

// Gives an ellipse: its centre, and its two radii.
public static (Vector2, Vector2) UndoCircle(
    Vector2 centre, float radius,
    Vector2 position, float degrees, Vector2 scale)
{
    Vector2 p = ToLocal(centre, position, degrees, scale); // @Local
    // Only the scale can change a circle's form.
    float radiusX = radius / MathF.Abs(scale.X); // @Radii
    float radiusY = radius / MathF.Abs(scale.Y); // @Radii
    return (p, new Vector2(radiusX, radiusY));
}
