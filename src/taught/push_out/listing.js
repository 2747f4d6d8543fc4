// The shortest move that frees a. Null if it is free.
function pushOut(a, b) {
    let least = Infinity;
    let shortest = { x: 0, y: 0 };
    for (const axis of [...unitAxes(a), ...unitAxes(b)]) { // @Axis
        const [minA, maxA] = shadow(a, axis); // @ShadowOfA
        const [minB, maxB] = shadow(b, axis); // @ShadowOfB
        const forward = maxB - minA; // @Depth
        const back = maxA - minB; // @Depth
        const depth = Math.min(forward, back); // @Depth
        if (depth < 0) { // @Depth
            return null; // A gap: no push is needed. // @Depth.stop
        }
        const sign = forward <= back ? 1 : -1; // @Push
        if (depth < least) { // @Push
            least = depth; // @Push.if
            shortest = times(axis, sign * depth); // @Push.if
        }
    }
    return shortest; // @Shortest
}

// Only on an axis of length 1 is a depth a distance.
function unitAxes(polygon) {
    return polygon.map((corner, i) => {
        const next = polygon[(i + 1) % polygon.length];
        const edge = subtract(next, corner);
        const normal = { x: edge.y, y: -edge.x };
        return unit(normal);
    });
}
