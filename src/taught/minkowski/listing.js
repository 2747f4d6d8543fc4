// The distance apart, or minus the depth of the overlap.
function minkowskiGap(a, b) {
    const outline = minkowskiDifference(a, b);
    let isInside = true;
    for (const n of normals(outline)) { // @Side
        const gap = -Math.max(...outline.map((w) => dot(w, n))); // @Side
        if (gap >= 0) { // The origin is not behind this side. // @Side
            isInside = false; // @Side.if
        }
    }
    const p = nearestOnDifference(outline); // @Nearest
    return isInside ? -length(p) : length(p); // @Nearest
}

// The edges of A and of -B, joined in order of angle.
function minkowskiDifference(a, b) {
    // Start from the lowest corner of A - B.
    let i = farthestIndex(a, { x: 0, y: -1 });
    let j = farthestIndex(b, { x: 0, y: 1 });
    const [endA, endB] = [i + a.length, j + b.length];
    const outline = [];
    while (i < endA || j < endB) {
        const w = subtract(a[i % a.length], b[j % b.length]); // @Corner
        outline.push(w); // @Corner
        const turn = -cross(edgeAfter(a, i), edgeAfter(b, j)); // @Corner
        if (j === endB || (i < endA && turn >= 0)) { // @Corner
            i++; // A's edge comes next.
        } else {
            j++;
        }
    }
    return outline;
}

function farthestIndex(polygon, n) {
    let best = 0;
    for (const [i, corner] of polygon.entries()) {
        if (dot(corner, n) >= dot(polygon[best], n)) best = i;
    }
    return best;
}

// From corner i to the next, counting on round.
function edgeAfter(polygon, i) {
    const next = polygon[(i + 1) % polygon.length];
    return subtract(next, polygon[i % polygon.length]);
}

// The point of the outline that is nearest the origin.
function nearestOnDifference(outline) {
    let best = outline[0];
    for (const [i, w] of outline.entries()) {
        const edge = edgeAfter(outline, i);
        const along = -dot(w, edge);
        const whole = dot(edge, edge);
        const isBeside = 0 < along && along < whole;
        const t = isBeside ? along / whole : 0;
        const p = add(w, times(edge, t));
        if (length(p) < length(best)) best = p;
    }
    return best;
}
