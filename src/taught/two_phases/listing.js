function collisionsByAllPairs(bodies) {
    const boxes = bodies.map(body => boundsRound(body)); // @Boxes
    const candidates = allPairs(boxes); // @Candidates
    return narrowPhase(bodies, candidates); // @Collisions
}

function collisionsBySweep(bodies) {
    const boxes = bodies.map(body => boundsRound(body)); // @Boxes
    const candidates = sweepAndPrune(boxes); // @Candidates
    return narrowPhase(bodies, candidates); // @Collisions
}

function collisionsByGrid(bodies, cellSize) {
    const boxes = bodies.map(body => boundsRound(body)); // @Boxes
    const candidates = gridPairs(boxes, cellSize); // @Candidates
    return narrowPhase(bodies, candidates); // @Collisions
}

// Any exact test will do. This one is for polygons.
function narrowPhase(bodies, candidates) {
    return candidates.filter(
        ([a, b]) => polygonsHit(bodies[a], bodies[b]),
    );
}

function boundsRound(body) {
    const xs = body.map(corner => corner.x);
    const ys = body.map(corner => corner.y);
    return {
        min: { x: Math.min(...xs), y: Math.min(...ys) },
        max: { x: Math.max(...xs), y: Math.max(...ys) },
    };
}
