function polygonsHit(a, b) {
    const axes = [...normals(a), ...normals(b)];
    for (const axis of axes) { // @Axis
        const [minA, maxA] = shadow(a, axis); // @ShadowOfA
        const [minB, maxB] = shadow(b, axis); // @ShadowOfB
        if (maxA < minB || maxB < minA) { // @Compared
            return false; // One gap is enough. // @Compared.stop
        }
    }
    return true; // No axis has a gap. // @Compared.end @Axis.end
}

// The outward unit normal of each edge.
function normals(polygon) {
    return polygon.map((corner, i) => {
        const next = polygon[(i + 1) % polygon.length];
        const edge = subtract(next, corner);
        const normal = { x: edge.y, y: -edge.x }; // @Axis
        return unit(normal);
    });
}

// From the least dot product to the greatest.
function shadow(polygon, axis) {
    let low = Infinity;
    let high = -Infinity;
    for (const corner of polygon) {
        low = Math.min(low, dot(corner, axis));
        high = Math.max(high, dot(corner, axis));
    }
    return [low, high];
}
