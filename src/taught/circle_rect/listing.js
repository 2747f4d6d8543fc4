function circleHitsBox(centre, radius, boxMin, boxMax) {
    const nearest = { x: centre.x, y: centre.y }; // @Start
    if (centre.x < boxMin.x) { // @ClampedX
        nearest.x = boxMin.x; // @ClampedX.if
    } else if (centre.x > boxMax.x) { // @ClampedX.not-if
        nearest.x = boxMax.x; // @ClampedX.elif
    }
    if (centre.y < boxMin.y) { // @ClampedY
        nearest.y = boxMin.y; // @ClampedY.if
    } else if (centre.y > boxMax.y) { // @ClampedY.not-if
        nearest.y = boxMax.y; // @ClampedY.elif
    }
    const distance = length(subtract(centre, nearest)); // @Distance
    return distance <= radius; // @Compared
}

// The box is turned about its own middle.
function circleHitsTurnedBox(
    centre, radius, boxMin, boxMax, degrees,
) {
    const middle = times(add(boxMin, boxMax), 0.5); // @TurnedBack
    const arm = subtract(centre, middle); // @TurnedBack
    const back = unitVector(-degrees); // Cosine and sine. // @TurnedBack
    centre = add(middle, { // @TurnedBack
        x: arm.x * back.x - arm.y * back.y, // @TurnedBack
        y: arm.x * back.y + arm.y * back.x, // @TurnedBack
    }); // @TurnedBack
    return circleHitsBox(centre, radius, boxMin, boxMax);
}
