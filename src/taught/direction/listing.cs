// Takes both ends to the world, and subtracts.
public static List<Vector2> ArrowsByEnds(
    Matrix m, Vector2 o, Vector2[] tips)
{
    Vector2 worldO = Xy(m * new Vector3(o, 1)); // @Centre
    var arrows = new List<Vector2>();
    foreach (Vector2 tip in tips)
    {
        Vector2 worldTip = Xy(m * new Vector3(tip, 1)); // @Tip
        Vector2 arrow = worldTip - worldO; // @Difference
        arrows.Add(arrow);
    }
    return arrows;
}

// Subtracts first, and takes only that to the world.
public static List<Vector2> ArrowsDirectly(
    Vector2 o, Vector2[] tips,
    Vector2 position, float degrees, Vector2 scale)
{
    var arrows = new List<Vector2>();
    foreach (Vector2 tip in tips)
    {
        Vector2 local = tip - o; // @Local
        arrows.Add(DirectionToWorld( // @Multiplied
            local, position, degrees, scale)); // @Multiplied
    }
    return arrows;
}

public static Vector2 DirectionToWorld(
    Vector2 direction, Vector2 position, float degrees,
    Vector2 scale)
{
    Matrix m = WorldMatrix(position, degrees, scale);
    // 1 for a point, 0 for a direction.
    float w = 0; // @ThirdComponent
    return Xy(m * new Vector3(direction, w)); // @Multiplied
}

static Matrix WorldMatrix(
    Vector2 position, float degrees, Vector2 scale)
{
    Matrix t = Translating(position);
    return t * Rotating(degrees) * Scaling(scale);
}
