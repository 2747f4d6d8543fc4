function pointInDisk(point, centre, radius) {
    const dx = point.x - centre.x;
    const dy = point.y - centre.y;
    return Math.sqrt(dx * dx + dy * dy) <= radius;
}
