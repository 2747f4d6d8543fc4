function rayHitsBox(start, motion, boxMin, boxMax) {
    const [inX, outX] = slab(start.x, motion.x, boxMin.x, boxMax.x);
    const [inY, outY] = slab(start.y, motion.y, boxMin.y, boxMax.y);
    const entry = Math.max(0, inX, inY);
    return entry <= Math.min(1, outX, outY) ? entry : null;
}

function slab(at, speed, low, high) {
    if (speed === 0) {
        // Still all of the frame, or none of it: 0→-1 1→2
        return low <= at && at <= high ? [0, 1] : [1, 0];
    }
    const first = (low - at) / speed;
    const second = (high - at) / speed;
    return [Math.min(first, second), Math.max(first, second)];
}
