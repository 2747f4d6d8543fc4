function polygonDistance(a, b) {
    const p = nearestInSimplex(closestSimplex(a, b));
    return length(p) > PRECISION ? length(p) : 0;
}

// One, two or three points of A - B, nearest the origin.
function closestSimplex(a, b) {
    let n = firstDirection(a, b); // @Start
    let simplex = [support(a, b, n)]; // @Start
    for (let round = 0; round < mostRounds(a, b); round++) {
        const p = nearestInSimplex(simplex); // @Nearest
        if (length(p) <= PRECISION) { // @Nearest
            break; // The origin is in A - B. // @Nearest.end
        }
        n = wayToOrigin(simplex); // @Support
        const w = support(a, b, n); // @Support
        const gap = -dot(w, n); // @Gap
        if (length(p) - gap <= PRECISION) { // @Gap
            break; // Nothing is any nearer. // @Gap.end
        }
        simplex.push(w); // @Grown
        simplex = keepNearest(simplex); // @Kept
    }
    return simplex;
}

// The point of A - B that is farthest along n.
function support(a, b, n) {
    const onA = farthestAlong(a, n);
    const onB = farthestAlong(b, times(n, -1));
    return subtract(onA, onB);
}

function farthestAlong(polygon, n) {
    let best = polygon[0];
    for (const corner of polygon) {
        if (dot(corner, n) > dot(best, n)) best = corner;
    }
    return best;
}

// Any will do. From A towards B is a good guess.
function firstDirection(a, b) {
    return unit(subtract(meanCorner(b), meanCorner(a)));
}

function meanCorner(polygon) {
    let sum = { x: 0, y: 0 };
    for (const corner of polygon) sum = add(sum, corner);
    return times(sum, 1 / polygon.length);
}

// Plenty. It ends a loop that rounding keeps going.
function mostRounds(a, b) {
    return 2 * (a.length + b.length);
}

function nearestInSimplex(simplex) {
    if (simplex.length === 1) return simplex[0];
    // A triangle is kept only round the origin.
    if (simplex.length === 3) return { x: 0, y: 0 };
    const [u, v] = simplex;
    const side = subtract(v, u);
    const t = -dot(u, side) / dot(side, side);
    return add(times(u, 1 - t), times(v, t));
}

function wayToOrigin(simplex) {
    const [u, v] = simplex;
    if (simplex.length === 1) return unit(times(u, -1));
    // A side's normal stays true however near the origin is.
    const left = unit({ x: u.y - v.y, y: v.x - u.x });
    return cross(u, v) >= 0 ? left : times(left, -1);
}

// The corner or side nearest the origin, or a whole
// triangle that holds it.
function keepNearest(simplex) {
    const [u, v, w] = simplex;
    if (simplex.length === 2) return keepOfSide(u, v);
    const turns = [cross(u, v), cross(v, w), cross(w, u)];
    if (Math.min(...turns) >= 0 || Math.max(...turns) <= 0) {
        return simplex; // All three turn the same way.
    }
    // w is past the old side, so one of its own is nearest.
    const one = keepOfSide(u, w);
    const other = keepOfSide(v, w);
    const toOne = length(nearestInSimplex(one));
    const toOther = length(nearestInSimplex(other));
    return toOne <= toOther ? one : other;
}

// Just one end, if the origin lies beyond that end.
function keepOfSide(u, v) {
    if (dot(u, subtract(v, u)) >= 0) return [u];
    if (dot(v, subtract(u, v)) >= 0) return [v];
    return [u, v];
}

// Lengths that differ by less count as equal.
const PRECISION = 1e-9;
