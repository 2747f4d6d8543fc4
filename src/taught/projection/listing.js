// The dot product of a point and the axis n.
function positionOnAxis(point, n) { // @Axis
    const fromX = point.x * n.x; // @PartOfX
    const fromY = point.y * n.y; // @PartOfY
    return fromX + fromY; // @Position
}

// The least and greatest dot product with the axis n.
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
