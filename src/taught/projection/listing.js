// The dot product of a point and the axis n.
function positionOnAxis(point, n) { // @Axis
    const fromX = point.x * n.x; // @PartOfX
    const fromY = point.y * n.y; // @PartOfY
    return fromX + fromY; // @Position
}

// The least and greatest dot product with the axis n.
function shadowOnAxis(polygon, axis) { // @Axis
    // The first corner will replace both.
    let low = Infinity;
    let high = -Infinity;
    for (const v of polygon) { // @Corner
        const along = v.x * axis.x + v.y * axis.y; // @Corner
        low = Math.min(low, along); // @Widened
        high = Math.max(high, along); // @Widened
    }
    return [low, high]; // @Widened.end
}
