function circlesHitWithRoot(
    centreA, radiusA, centreB, radiusB,
) {
    const dx = centreB.x - centreA.x; // @Offset
    const dy = centreB.y - centreA.y; // @Offset
    const distance = Math.sqrt(dx * dx + dy * dy); // @Distance
    const reach = radiusA + radiusB; // @Reach
    return distance <= reach; // @Compared
}

// Both sides are squared, so it needs no root.
function circlesHit(centreA, radiusA, centreB, radiusB) {
    const dx = centreB.x - centreA.x; // @Offset
    const dy = centreB.y - centreA.y; // @Offset
    const distanceSquared = dx * dx + dy * dy; // @DistanceSquared
    const reach = radiusA + radiusB; // @Reach
    const reachSquared = reach * reach; // @ReachSquared
    return distanceSquared <= reachSquared; // @SquaresCompared
}
