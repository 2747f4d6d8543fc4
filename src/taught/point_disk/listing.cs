public static bool PointInDisk(
    Vector2 point, Vector2 centre, float radius)
{
    float dx = point.X - centre.X; // @Offset
    float dy = point.Y - centre.Y; // @Offset
    float distance = MathF.Sqrt(dx * dx + dy * dy); // @Distance
    return distance <= radius; // @Compared
}
