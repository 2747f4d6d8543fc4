public static Vector2 ToWorld(
    Vector2 point, Vector2 position, float degrees,
    Vector2 scale)
{
    var p = new Vector3(point, 1); // @Column
    Matrix s = Scaling(scale); // @First
    Matrix r = Rotating(degrees); // @Second
    Matrix t = Translating(position); // @Third
    // The matrix next to the point acts first.
    Matrix m = t * r * s; // @Product
    return Xy(m * p); // @Product
}

public static Vector2 TurnAndMove(
    Vector2 corner, Vector2 position, float degrees)
{
    var a = new Vector3(corner, 1); // @Column
    Matrix r = Rotating(degrees); // @First
    Matrix t = Translating(position); // @Second
    // The matrix next to the corner acts first.
    Matrix m = t * r; // @Product
    return Xy(m * a); // @Product
}

public static Vector2 ApplyInOrder(
    Vector2 point,
    Matrix first, Matrix second, Matrix third)
{
    var p = new Vector3(point, 1); // @Column
    Matrix m = first; // @First
    // What acts later goes on the left.
    m = second * m; // @Second
    m = third * m; // @Third
    return Xy(m * p); // @Product
}

static Matrix Scaling(Vector2 by)
{
    return new Matrix(
        new(by.X, 0, 0),
        new(0, by.Y, 0),
        new(0, 0, 1));
}

// Counter-clockwise, about the origin.
static Matrix Rotating(float degrees)
{
    float angle = degrees * MathF.PI / 180;
    float cos = MathF.Cos(angle);
    float sin = MathF.Sin(angle);
    return new Matrix(
        new(cos, -sin, 0),
        new(sin, cos, 0),
        new(0, 0, 1));
}

static Matrix Translating(Vector2 by)
{
    return new Matrix(
        new(1, 0, by.X),
        new(0, 1, by.Y),
        new(0, 0, 1));
}
