function pointInTriangle(
    point, position, degrees, scale, corners,
) {
    const p = toLocal(point, position, degrees, scale); // @Local
    for (let i = 0; i < 3; i++) {
        const next = (i + 1) % 3;
        const edge = subtract(corners[next], corners[i]); // @Side
        // Positive to the left of the edge, which is inside.
        const side = cross(edge, subtract(p, corners[i])); // @Side
        if (side < 0) { // @Side
            return false; // @Side.stop
        }
    }
    return true; // @Side.end
}

// For a polygon that has been cut into triangles.
function pointInTriangles(
    point, position, degrees, scale, triangles,
) {
    const p = toLocal(point, position, degrees, scale); // @Local
    for (const corners of triangles) { // @Triangle
        if (leftOfEveryEdge(p, corners)) { // @Triangle
            return true; // One triangle is enough. // @Triangle.stop
        }
    }
    return false; // @Triangle.end
}

function leftOfEveryEdge(p, corners) {
    return corners.every((a, i) => {
        const b = corners[(i + 1) % 3];
        // The same as cross(b - a, p - a), but it rounds
        // alike on both sides of a seam: p cannot slip out.
        return cross(subtract(a, p), subtract(b, p)) >= 0;
    });
}

// An ellipse is a disk in its own coordinates.
function pointInEllipse(
    point, position, degrees, scale, radius,
) {
    const p = toLocal(point, position, degrees, scale); // @Local
    const distance = length(p); // @Distance
    return distance <= radius; // @Compared
}

// Gives an ellipse: its centre, and its two radii.
function undoCircle(
    centre, radius, position, degrees, scale,
) {
    const p = toLocal(centre, position, degrees, scale); // @Local
    // Only the scale can change a circle's form.
    const radiusX = radius / Math.abs(scale.x); // @Radii
    const radiusY = radius / Math.abs(scale.y); // @Radii
    return [p, { x: radiusX, y: radiusY }];
}
