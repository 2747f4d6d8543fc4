function shadowOnAxis(polygon, axis) {
    let low = Infinity;
    let high = -Infinity;
    for (const corner of polygon) {
        const along = corner.x * axis.x + corner.y * axis.y;
        low = Math.min(low, along);
        high = Math.max(high, along);
    }
    return [low, high];
}
