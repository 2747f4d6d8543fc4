function circleHitsPolygon(centre, radius, polygon) {
    // A circle has no edges, and adds just one axis.
    const corner = nearestCorner(centre, polygon);
    const ownAxis = unit(subtract(centre, corner));
    const axes = [...normals(polygon), ownAxis];
    for (const axis of axes) { // @Axis
        const along = dot(centre, axis); // @ShadowOfA
        const [minA, maxA] = [along - radius, along + radius]; // @ShadowOfA
        const [minB, maxB] = shadow(polygon, axis); // @ShadowOfB
        if (maxA < minB || maxB < minA) { // @Compared
            return false; // One gap is enough. // @Compared.stop
        }
    }
    return true; // No axis has a gap. // @Compared.end @Axis.end
}

function nearestCorner(point, polygon) {
    let nearest = polygon[0];
    for (const corner of polygon) {
        const distance = length(subtract(corner, point));
        if (distance < length(subtract(nearest, point))) {
            nearest = corner;
        }
    }
    return nearest;
}
