// Positive if b points to the left of a.
static float Cross(Vector2 a, Vector2 b)
{
    return a.X * b.Y - a.Y * b.X;
}

// Of length 1. With no direction to keep, any will do.
static Vector2 Unit(Vector2 v)
{
    float size = v.Length();
    return size > 0 ? v / size : Vector2.UnitX;
}

static Vector2 UnitVector(float degrees)
{
    float angle = degrees * MathF.PI / 180;
    return new Vector2(MathF.Cos(angle), MathF.Sin(angle));
}
