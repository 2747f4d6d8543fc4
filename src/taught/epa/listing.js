// The shortest move that frees a, or null if it is free.
function epaPush(a, b) {
    const simplex = closestSimplex(a, b); // @Start
    if (length(nearestInSimplex(simplex)) > PRECISION) { // @Start
        return null; // @Start.end
    }
    return expandPolytope(a, b, firstPolytope(simplex));
}

function expandPolytope(a, b, polytope) {
    let depth = Infinity;
    let push = { x: 0, y: 0 };
    for (let round = 0; round < mostRounds(a, b); round++) {
        const side = nearestPolytopeSide(polytope); // @Side
        const { i, n, distance } = side; // @Side
        const w = support(a, b, n); // @Support
        const reach = dot(w, n); // @Support
        if (reach < depth) { // @Shortest
            depth = reach; // @Shortest
            push = times(n, -reach); // @Shortest
        }
        if (depth - distance <= PRECISION) { // @Grown @Done
            break; // The outline is no farther out. // @Done.if
        }
        polytope.splice(i + 1, 0, w); // @Grown
    }
    return push; // @Done
}

// The corners of the simplex, counter-clockwise.
function firstPolytope(simplex) {
    if (simplex.length < 3) return simplex;
    const [u, v, w] = simplex;
    const turn = cross(subtract(v, u), subtract(w, u));
    return turn < 0 ? [u, w, v] : simplex;
}

// Its index, outward normal and distance from the origin.
function nearestPolytopeSide(polytope) {
    const sides = [];
    for (const [i, v] of polytope.entries()) {
        const next = polytope[(i + 1) % polytope.length];
        const edge = subtract(next, v);
        const n = unit({ x: edge.y, y: -edge.x });
        sides.push({ i, n, distance: dot(v, n) });
    }
    sides.sort((one, other) => one.distance - other.distance);
    return sides[0];
}
