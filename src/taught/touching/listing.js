// Is it a hit? Three ways to ask.
function hitsWall(x, width, wall) { // @Stored
    const right = x + width; // @Right
    const gap = wall - right; // @Gap
    const strict = wall < right; // @Strict
    const orEqual = wall <= right; // @OrEqual
    const tolerance = 1e-8; // @Tolerant
    const tolerant = gap <= tolerance; // @Tolerant
    return [strict, orEqual, tolerant];
}
