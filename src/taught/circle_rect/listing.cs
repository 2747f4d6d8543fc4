public static bool CircleHitsBox(
    Vector2 centre, float radius,
    Vector2 boxMin, Vector2 boxMax)
{
    Vector2 nearest = centre; // @Start
    if (centre.X < boxMin.X) // @ClampedX
        nearest.X = boxMin.X; // @ClampedX.if
    else if (centre.X > boxMax.X) // @ClampedX.not-if
        nearest.X = boxMax.X; // @ClampedX.elif
    if (centre.Y < boxMin.Y) // @ClampedY
        nearest.Y = boxMin.Y; // @ClampedY.if
    else if (centre.Y > boxMax.Y) // @ClampedY.not-if
        nearest.Y = boxMax.Y; // @ClampedY.elif
    float distance = Vector2.Distance(centre, nearest); // @Distance
    return distance <= radius; // @Compared
}

// The box is turned about its own middle.
public static bool CircleHitsTurnedBox(
    Vector2 centre, float radius,
    Vector2 boxMin, Vector2 boxMax, float degrees)
{
    Vector2 middle = (boxMin + boxMax) / 2; // @TurnedBack
    Vector2 arm = centre - middle; // @TurnedBack
    Vector2 back = UnitVector(-degrees); // Cosine and sine. // @TurnedBack
    centre = middle + new Vector2( // @TurnedBack
        arm.X * back.X - arm.Y * back.Y, // @TurnedBack
        arm.X * back.Y + arm.Y * back.X); // @TurnedBack
    return CircleHitsBox(centre, radius, boxMin, boxMax);
}
