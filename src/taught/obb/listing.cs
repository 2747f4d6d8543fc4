public static bool PointInTurnedBox(
    Vector2 point, Vector2 position, float degrees,
    Vector2 size)
{
    Vector2 scale = Vector2.One;
    Vector2 p = ToLocal(point, position, degrees, scale);
    Vector2 boxMin = -size / 2;
    Vector2 boxMax = size / 2;
    bool inX = boxMin.X <= p.X && p.X <= boxMax.X; // @BetweenX
    bool inY = boxMin.Y <= p.Y && p.Y <= boxMax.Y; // @BetweenY
    return inX && inY; // @BetweenY
}

public static bool PointInScaledBox(
    Vector2 point, Vector2 position, float degrees,
    Vector2 scale, Vector2 size)
{
    Vector2 p = ToLocal(point, position, degrees, scale);
    Vector2 boxMin = -size / 2;
    Vector2 boxMax = size / 2;
    bool inX = boxMin.X <= p.X && p.X <= boxMax.X; // @BetweenX
    bool inY = boxMin.Y <= p.Y && p.Y <= boxMax.Y; // @BetweenY
    return inX && inY; // @BetweenY
}

// Undoes M = TRS, the last step first.
static Vector2 ToLocal(
    Vector2 point, Vector2 position, float degrees,
    Vector2 scale)
{
    var world = new Vector3(point, 1); // @Column
    Matrix undoT = Translating(-position); // @UndoT
    Matrix undoR = Rotating(-degrees); // @UndoR
    Matrix undoS = Scaling(Vector2.One / scale); // @UndoS
    Matrix inverse = undoS * undoR * undoT; // @Local
    return Xy(inverse * world); // @Local
}

// Wrong for a turned box!
public static bool PointInNaiveBox(
    Vector2 p, Vector2 position, float degrees,
    Vector2 scale, Vector2 size)
{
    Vector2 half = size / 2;
    Vector2 a = ToWorld(-half, position, degrees, scale); // @Corners
    Vector2 b = ToWorld(half, position, degrees, scale); // @Corners
    Vector2 boxMin = Vector2.Min(a, b); // @NaiveBox
    Vector2 boxMax = Vector2.Max(a, b); // @NaiveBox
    bool inX = boxMin.X <= p.X && p.X <= boxMax.X; // @BetweenX
    bool inY = boxMin.Y <= p.Y && p.Y <= boxMax.Y; // @BetweenY
    return inX && inY; // @BetweenY
}
