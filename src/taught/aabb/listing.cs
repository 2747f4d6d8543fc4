public static bool BoxesHit(
    Vector2 minA, Vector2 maxA, Vector2 minB, Vector2 maxB)
{
    // There are only four ways to miss.
    if (minA.X > maxB.X) // @Left
        return false; // B is to the left of A. // @Left.stop
    if (minB.X > maxA.X) // @Right
        return false; // B is to the right. // @Right.stop
    if (minA.Y > maxB.Y) // @Below
        return false; // B is below. // @Below.stop
    if (minB.Y > maxA.Y) // @Above
        return false; // B is above. // @Above.stop
    return true; // @Above.end
}

public static bool RectsHit(Rect a, Rect b)
{
    if (a.X > b.X + b.Width) // @Left
        return false; // B is to the left of A. // @Left.stop
    if (b.X > a.X + a.Width) // @Right
        return false; // B is to the right. // @Right.stop
    if (a.Y > b.Y + b.Height) // @Above
        return false; // B is above. // @Above.stop
    if (b.Y > a.Y + a.Height) // @Below
        return false; // B is below. // @Below.stop
    return true; // @Below.end
}

// On a screen y points down, and (x, y) is the top left.
public record struct Rect(
    float X, float Y, float Width, float Height);
