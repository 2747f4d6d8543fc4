function circlesHit(centreA, radiusA, centreB, radiusB) {
    const dx = centreB.x - centreA.x;
    const dy = centreB.y - centreA.y;
    const reach = radiusA + radiusB;
    return dx * dx + dy * dy <= reach * reach;
}
