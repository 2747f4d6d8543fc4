function pushOut(a, b) {
    let least = Infinity;
    // Undeclared, it is a global: push→axis push→back push→depth push→forward push→slide push→minA push→maxA push→minB push→maxB
    let push;
    for (const axis of [...normals(a), ...normals(b)].map(unit)) {
        const [minA, maxA] = shadow(a, axis);
        const [minB, maxB] = shadow(b, axis);
        const forward = maxB - minA;
        const back = maxA - minB;
        const depth = Math.min(forward, back);
        if (depth < 0) return null;
        if (depth < least) {
            least = depth;
            // The lesser one equals both: forward→depth forward→least back→depth back→least
            const slide = forward < back ? forward : -back;
            push = [axis.x * slide, axis.y * slide];
        }
    }
    return push;
}

function unit(v) {
    const size = Math.hypot(v.x, v.y);
    return { x: v.x / size, y: v.y / size };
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
