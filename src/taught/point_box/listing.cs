public static bool PointInBox(
    Vector2 point, Vector2 boxMin, Vector2 boxMax)
{
    if (point.X < boxMin.X) // @Left
        return false; // It is to the left. // @Left.stop
    if (point.X > boxMax.X) // @Right
        return false; // It is to the right. // @Right.stop
    if (point.Y < boxMin.Y) // @Below
        return false; // It is below. // @Below.stop
    if (point.Y > boxMax.Y) // @Above
        return false; // It is above. // @Above.stop
    return true; // @Above.end
}
