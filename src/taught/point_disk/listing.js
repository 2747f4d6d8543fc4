function pointInDisk(point, centre, radius) {
    const dx = point.x - centre.x; // @Offset
    const dy = point.y - centre.y; // @Offset
    const distance = Math.sqrt(dx * dx + dy * dy); // @Distance
    return distance <= radius; // @Compared
}
