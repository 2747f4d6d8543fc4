// When a, sliding by t * motion, meets b, and the normal.
function sweepPolygon(a, motion, b) {
    let tEntry = 0, tExit = 1, normal = { x: 0, y: 0 };
    for (const axis of [...normals(a), ...normals(b)]) { // @Axis
        const [minA, maxA] = shadow(a, axis); // @Axis
        const [minB, maxB] = shadow(b, axis); // @Axis
        const speed = dot(motion, axis); // @Axis
        // The slides that make the shadows meet.
        const [low, high] = [minB - maxA, maxB - minA]; // @Times
        const [tIn, tOut] = slabTimes(0, speed, low, high); // @Times
        if (tIn > tEntry) { // @Window
            tEntry = tIn; // @Window.if
            normal = speed > 0 ? times(axis, -1) : axis; // @Window.if
        }
        tExit = Math.min(tExit, tOut); // @Window
        if (tEntry > tExit) { // @Window
            return null; // No moment is left for a hit. // @Window.stop @Answer.else
        }
    }
    return { time: tEntry, normal }; // @Answer.end
}
