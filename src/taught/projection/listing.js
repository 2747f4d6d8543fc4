// The dot product: a true position only if n is 1 long.
// For any other n, divide the result by its length.
function positionOnAxis(point, n) { // @Axis
    const fromX = point.x * n.x; // @PartOfX
    const fromY = point.y * n.y; // @PartOfY
    return fromX + fromY; // @Position
}

// The least and greatest dot product with the axis.
function shadowOnAxis(polygon, axis) { // @Axis
    // The first corner will replace both.
    let shadowMin = Infinity;
    let shadowMax = -Infinity;
    for (const v of polygon) { // @Corner
        const along = v.x * axis.x + v.y * axis.y; // @Corner
        shadowMin = Math.min(shadowMin, along); // @Widened
        shadowMax = Math.max(shadowMax, along); // @Widened
    }
    return [shadowMin, shadowMax]; // @Widened.end
}
