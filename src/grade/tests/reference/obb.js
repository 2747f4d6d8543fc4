function pointInTurnedBox(point, position, degrees, size) {
    const angle = -degrees * Math.PI / 180;
    const dx = point.x - position.x;
    const dy = point.y - position.y;
    const u = dx * Math.cos(angle) - dy * Math.sin(angle);
    const v = dx * Math.sin(angle) + dy * Math.cos(angle);
    return Math.abs(u) <= size.x / 2 && Math.abs(v) <= size.y / 2;
}
