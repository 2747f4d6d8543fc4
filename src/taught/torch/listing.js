// The gap between two shadows. An overlap is negative.
function gapAt(degrees, a, b) {
    const axis = unitVector(degrees); // @Axis
    const [minA, maxA] = shadow(a, axis); // @ShadowOfA
    const [minB, maxB] = shadow(b, axis); // @ShadowOfB
    // Either shadow may be the one that comes first.
    return Math.max(minB - maxA, minA - maxB); // @Compared
}
