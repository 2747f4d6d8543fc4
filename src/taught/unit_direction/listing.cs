// For a direction d, and an edge e.
public static (Vector2, Vector2) HeadingAndNormal(
    Matrix m, Vector2 d, Vector2 e)
{
    Vector2 scaled = Xy(m * new Vector3(d, 0)); // @Scaled
    Vector2 u = Unit(scaled); // @Unit

    Vector2 n = Unit(new Vector2(e.Y, -e.X)); // @LocalNormal
    // M itself would tip n off its right angle.
    Matrix forNormals = InverseTranspose(m); // @NormalMatrix
    Vector2 worldN = // @Normal
        Unit(Xy(forNormals * new Vector3(n, 0))); // @Normal
    return (u, worldN);
}

// Of L, the top left of M. With w = 0, only L counts.
static Matrix InverseTranspose(Matrix m)
{
    var (a, b) = (m.Top.X, m.Top.Y);
    var (c, d) = (m.Mid.X, m.Mid.Y);
    float det = a * d - b * c;
    return new Matrix(
        new(d / det, -c / det, 0),
        new(-b / det, a / det, 0),
        new(0, 0, 1));
}
