// Which part of a hits which part of b, by their indices.
function partsThatHit(a, b) {
    const shapesA = placeParts(a);
    const shapesB = placeParts(b);
    const hits = [];
    for (let i = 0; i < shapesA.length; i++) {
        for (let j = 0; j < shapesB.length; j++) {
            if (polygonsHit(shapesA[i], shapesB[j])) { // @Pair
                hits.push([i, j]); // @Pair.if
            }
        }
    }
    return hits; // @Decided
}

// Each part's shape, where it is in the world. A part is
// { shape, local, parent }: a polygon, its own matrix, and
// the index of an earlier part or null.
function placeParts(parts) {
    const matrices = [];
    const shapes = [];
    for (const part of parts) {
        let m = part.local;
        if (part.parent !== null) {
            const parent = matrices[part.parent]; // @Placed
            m = multiply(parent, part.local); // @Placed
        }
        matrices.push(m);
        shapes.push(transformed(part.shape, m));
    }
    return shapes;
}

function transformed(polygon, m) {
    return polygon.map((v) => xy(multiply(m, column(v, 1))));
}
