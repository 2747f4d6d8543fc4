function directionToWorld(direction, position, degrees, scale) {
    const angle = degrees * Math.PI / 180;
    const u = direction.x * scale.x;
    const v = direction.y * scale.y;
    return [
        u * Math.cos(angle) - v * Math.sin(angle),
        u * Math.sin(angle) + v * Math.cos(angle),
    ];
}
