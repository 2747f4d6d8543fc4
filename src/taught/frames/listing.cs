// The first frame in which a hit is seen, or null.
public static int? FirstHitFrame(Vector2[] shell,
    Vector2 motion, Vector2[] wall, int frames)
{
    for (int frame = 0; frame < frames; frame++)
    {
        Vector2 offset = motion * frame; // @Miss @Hit
        var moved = shell.Select(v => v + offset).ToArray(); // @Miss @Hit
        if (PolygonsHit(moved, wall)) // @Miss @Hit
            return frame; // @Hit
    }
    return null; // Yet it may have hopped over the wall. // @Miss.end
}
