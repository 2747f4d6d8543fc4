function polygonsHit(a, b) {
    for (const axis of [...normals(a), ...normals(b)]) {
        const [minA, maxA] = shadow(a, axis);
        const [minB, maxB] = shadow(b, axis);
        if (maxA < minB || maxB < minA) return false;
    }
    return true;
}

function normals(polygon) {
    return polygon.map((corner, i) => {
        const next = polygon[(i + 1) % polygon.length];
        return { x: next.y - corner.y, y: corner.x - next.x };
    });
}

function shadow(polygon, axis) {
    const along = polygon.map(corner => corner.x * axis.x + corner.y * axis.y);
    return [Math.min(...along), Math.max(...along)];
}
