// For a direction d, and an edge e.
function headingAndNormal(m, d, e) {
    const scaled = xy(multiply(m, column(d, 0))); // @Scaled
    const u = unit(scaled); // @Unit

    const n = unit({ x: e.y, y: -e.x }); // @LocalNormal
    // M itself would tip n off its right angle.
    const forNormals = inverseTranspose(m); // @NormalMatrix
    const worldN = // @Normal
        unit(xy(multiply(forNormals, column(n, 0)))); // @Normal
    return [u, worldN];
}

// Of L, the top left of M. With w = 0, only L counts.
function inverseTranspose(m) {
    const [[a, b], [c, d]] = m;
    const det = a * d - b * c;
    return [
        [d / det, -c / det, 0],
        [-b / det, a / det, 0],
        [0, 0, 1],
    ];
}
