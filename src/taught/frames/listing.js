// The first frame in which a hit is seen, or null.
function firstHitFrame(shell, motion, wall, frames) {
    for (let frame = 0; frame < frames; frame++) {
        const offset = times(motion, frame); // @Miss @Hit
        const moved = shell.map((v) => add(v, offset)); // @Miss @Hit
        if (polygonsHit(moved, wall)) { // @Miss @Hit
            return frame; // @Hit
        }
    }
    return null; // Yet it may have hopped over the wall. // @Miss.end
}
