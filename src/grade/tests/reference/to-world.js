function toWorld(point, position, degrees, scale) {
    const angle = degrees * Math.PI / 180;
    const u = point.x * scale.x;
    const v = point.y * scale.y;
    return [
        position.x + u * Math.cos(angle) - v * Math.sin(angle),
        position.y + u * Math.sin(angle) + v * Math.cos(angle),
    ];
}
