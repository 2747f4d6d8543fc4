function circleHitsBox(centre, radius, boxMin, boxMax) {
    const x = Math.max(boxMin.x, Math.min(centre.x, boxMax.x));
    const y = Math.max(boxMin.y, Math.min(centre.y, boxMax.y));
    return Math.hypot(centre.x - x, centre.y - y) <= radius;
}
