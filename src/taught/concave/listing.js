function piecesHit(a, b) {
    const piecesA = convexPieces(a); // @Prepared
    const piecesB = convexPieces(b); // @Prepared
    let least = Infinity;
    for (const pieceA of piecesA) {
        for (const pieceB of piecesB) {
            const gap = widestGap(pieceA, pieceB); // @Pair
            least = Math.min(least, gap); // @Pair @OnSeam
            if (gap < 0) { // @Pair
                return true; // One overlap is enough. // @Pair.stop
            }
        }
    }
    // A touch is a hit, on the outline or on a seam.
    return least <= 0; // @Decided @OnSeam.stop
}

function hullsHit(a, b) { // @Prepared
    // Shadows cannot tell a shape from its convex hull. // @Prepared
    const gap = widestGap(a, b); // @Pair
    return gap <= 0; // @Pair
}

// The gap on the best axis of all, which runs along or
// across the line between some two corners.
// Swapping p and q reverses it, so both ways get tried.
function widestGap(a, b) {
    let widest = -Infinity;
    const corners = [...a, ...b];
    for (const p of corners) {
        for (const q of corners) {
            const along = unit(subtract(q, p));
            const across = { x: along.y, y: -along.x };
            for (const axis of [along, across]) {
                const [, maxA] = shadow(a, axis);
                const [minB] = shadow(b, axis);
                widest = Math.max(widest, minB - maxA);
            }
        }
    }
    return widest;
}

// The simplest way: snip off a triangle, and cut the rest.
// Fewer, larger pieces would be quicker to test.
function convexPieces(polygon) {
    if (polygon.length <= 3) {
        return [polygon];
    }
    for (let i = 0; i < polygon.length; i++) {
        const [p, q, r, ...others] =
            [...polygon.slice(i), ...polygon.slice(0, i)];
        if (canSnip(p, q, r, others)) {
            const rest = [p, r, ...others];
            return [[p, q, r], ...convexPieces(rest)];
        }
    }
    return [polygon]; // It has no area, or crosses itself.
}

// Not if q is a dent, or if pqr holds another corner.
function canSnip(p, q, r, others) {
    const turn = (from, via, to) =>
        cross(subtract(via, from), subtract(to, from));
    const isInside = (corner) =>
        turn(p, q, corner) >= 0 &&
        turn(q, r, corner) >= 0 &&
        turn(r, p, corner) >= 0;
    return turn(p, q, r) > 0 && !others.some(isInside);
}
