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

// Three rows of three numbers. A column is a Vector3.
public record Matrix(Vector3 Top, Vector3 Mid, Vector3 Low)
{
    // Each row meets the column.
    public static Vector3 operator *(Matrix m, Vector3 v)
    {
        return new Vector3(
            Vector3.Dot(m.Top, v),
            Vector3.Dot(m.Mid, v),
            Vector3.Dot(m.Low, v));
    }

    public static Matrix operator *(Matrix a, Matrix b)
    {
        Vector3 Row(Vector3 row) =>
            row.X * b.Top + row.Y * b.Mid + row.Z * b.Low;
        return new Matrix(Row(a.Top), Row(a.Mid), Row(a.Low));
    }
}

// A column's top two numbers.
static Vector2 Xy(Vector3 column)
{
    return new Vector2(column.X, column.Y);
}
