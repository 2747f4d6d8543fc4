// The first t from 0 to 1 at which start + t * motion is
// in the box, or null.
function rayHitsBox(start, motion, boxMin, boxMax) {
    let tEntry = 0;
    let tExit = 1;
    for (const axis of [{ x: 1, y: 0 }, { x: 0, y: 1 }]) { // @Axis
        const low = dot(boxMin, axis); // @Axis
        const high = dot(boxMax, axis); // @Axis
        const at = dot(start, axis); // @Axis
        const speed = dot(motion, axis); // @Axis
        const [tIn, tOut] = slabTimes(at, speed, low, high); // @Times
        tEntry = Math.max(tEntry, tIn); // @Window
        tExit = Math.min(tExit, tOut); // @Window
        if (tEntry > tExit) { // @Window
            return null; // No moment is left for a hit. // @Window.stop @Answer.else
        }
    }
    return tEntry; // @Answer.end
}

// When at + t * speed enters the slab, and when it leaves.
function slabTimes(at, speed, low, high) {
    if (speed === 0) {
        if (low <= at && at <= high) {
            return [-Infinity, Infinity]; // Always.
        }
        return [Infinity, -Infinity]; // Never.
    }
    const t1 = (low - at) / speed;
    const t2 = (high - at) / speed;
    return [Math.min(t1, t2), Math.max(t1, t2)];
}
