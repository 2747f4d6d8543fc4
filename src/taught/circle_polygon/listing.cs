public static bool CircleHitsPolygon(
    Vector2 centre, float radius, Vector2[] polygon)
{
    // A circle has no edges, and adds just one axis.
    Vector2 corner = NearestCorner(centre, polygon);
    Vector2 ownAxis = Unit(centre - corner);
    var axes = Normals(polygon).Append(ownAxis);
    foreach (Vector2 axis in axes) // @Axis
    {
        float along = Vector2.Dot(centre, axis); // @ShadowOfA
        var (minA, maxA) = (along - radius, along + radius); // @ShadowOfA
        var (minB, maxB) = Shadow(polygon, axis); // @ShadowOfB
        if (maxA < minB || maxB < minA) // @Compared
            return false; // One gap is enough. // @Compared.stop
    }
    return true; // No axis has a gap. // @Compared.end @Axis.end
}

static Vector2 NearestCorner(
    Vector2 point, Vector2[] polygon)
{
    Vector2 nearest = polygon[0];
    foreach (Vector2 corner in polygon)
    {
        float distance = Vector2.Distance(corner, point);
        if (distance < Vector2.Distance(nearest, point))
            nearest = corner;
    }
    return nearest;
}
