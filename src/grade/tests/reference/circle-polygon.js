function circleHitsPolygon(centre, radius, polygon) {
    if (!edges(polygon).some(edge => isOutside(centre, ...edge))) return true;
    return edges(polygon).some(edge => toSegment(centre, ...edge) <= radius);
}

function toSegment(point, start, end) {
    const ex = end.x - start.x;
    const ey = end.y - start.y;
    const px = point.x - start.x;
    const py = point.y - start.y;
    // Before this edge begins, the last one is nearer anyway: .max→.hypot
    const t = Math.max(0, Math.min(1, (px * ex + py * ey) / (ex * ex + ey * ey)));
    return Math.hypot(px - t * ex, py - t * ey);
}

function isOutside(point, start, end) {
    return (end.x - start.x) * (point.y - start.y) < (end.y - start.y) * (point.x - start.x);
}

function edges(polygon) {
    return polygon.map((corner, i) => [corner, polygon[(i + 1) % polygon.length]]);
}
