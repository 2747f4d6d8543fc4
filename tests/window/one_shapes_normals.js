function shadow(polygon, n) {
    const all = polygon.map(v => v.x * n.x + v.y * n.y);
    return [Math.min(...all), Math.max(...all)];
}

function polygonsHit(a, b) {
    for (const shape of [a]) {
        for (const [i, p] of shape.entries()) {
            const q = shape[(i + 1) % shape.length];
            const n = { x: q.y - p.y, y: p.x - q.x };
            const [minA, maxA] = shadow(a, n);
            const [minB, maxB] = shadow(b, n);
            if (maxA < minB || maxB < minA) return false;
        }
    }
    return true;
}
