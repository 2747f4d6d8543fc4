// When the circle meets the wall, and the normal there.
function sweepCircle(centre, r, motion, wall) {
    if (circleHitsPolygon(centre, r, wall)) { // @Start
        // No side is crossed.
        return { time: 0, normal: { x: 0, y: 0 } }; // @Start.end
    }
    const hits = [];
    for (const [i, u] of wall.entries()) {
        const v = wall[(i + 1) % wall.length]; // @Edge
        hits.push(hitOnEdge(centre, r, motion, u, v)); // @Edge
    }
    for (const corner of wall) {
        hits.push(hitOnCorner(centre, r, motion, corner)); // @Corner
    }
    hits.sort((one, other) => one.time - other.time); // @Answer
    const { time, normal } = hits[0]; // @Answer
    return time <= 1 ? { time, normal } : null; // @Answer
}

// The centre's ray against edge u to v, moved out by r.
function hitOnEdge(centre, r, motion, u, v) {
    const edge = subtract(v, u);
    const normal = unit({ x: edge.y, y: -edge.x });
    const height = dot(subtract(centre, u), normal);
    const closing = -dot(motion, normal);
    if (height <= 0 || closing <= 0) {
        return NO_HIT; // It does not come from outside.
    }
    const time = Math.max(height - r, 0) / closing;
    const at = add(centre, times(motion, time));
    const along = dot(subtract(at, u), edge);
    if (along < 0 || along > dot(edge, edge)) {
        return NO_HIT; // It passes beyond an end.
    }
    return { time, normal };
}

// The centre's ray against a circle round a corner.
function hitOnCorner(centre, r, motion, corner) {
    const speed = length(motion);
    if (speed === 0) return NO_HIT;
    const offset = subtract(corner, centre);
    const ahead = dot(motion, offset) / speed;
    const aside = cross(motion, offset) / speed;
    if (ahead <= 0 || Math.abs(aside) > r) return NO_HIT;
    const early = Math.sqrt(r * r - aside * aside);
    const time = Math.max(ahead - early, 0) / speed;
    const at = add(centre, times(motion, time));
    return { time, normal: unit(subtract(at, corner)) };
}

// Later than any real hit.
const NO_HIT = { time: Infinity, normal: { x: 0, y: 0 } };
