// Which part of a hits which part of b, by their indices.
public static List<(int, int)> PartsThatHit(
    BodyPart[] a, BodyPart[] b)
{
    List<Vector2[]> shapesA = PlaceParts(a);
    List<Vector2[]> shapesB = PlaceParts(b);
    var hits = new List<(int, int)>();
    for (int i = 0; i < shapesA.Count; i++)
    {
        for (int j = 0; j < shapesB.Count; j++)
        {
            if (PolygonsHit(shapesA[i], shapesB[j])) // @Pair
                hits.Add((i, j)); // @Pair.if
        }
    }
    return hits; // @Decided
}

// Each part's shape, where it is in the world.
static List<Vector2[]> PlaceParts(BodyPart[] parts)
{
    var matrices = new List<Matrix>();
    var shapes = new List<Vector2[]>();
    foreach (BodyPart part in parts)
    {
        Matrix m = part.Local;
        if (part.Parent is int index)
        {
            Matrix parent = matrices[index]; // @Placed
            m = parent * part.Local; // @Placed
        }
        matrices.Add(m);
        shapes.Add(Transformed(part.Shape, m));
    }
    return shapes;
}

static Vector2[] Transformed(Vector2[] polygon, Matrix m)
{
    return polygon
        .Select(v => Xy(m * new Vector3(v, 1)))
        .ToArray();
}

public record BodyPart(
    Vector2[] Shape,
    // To its parent's coordinates, or else to the world.
    Matrix Local,
    // The index of an earlier part.
    int? Parent);
