function toWorld(point, position, degrees, scale) {
    const p = column(point, 1); // @Column
    const s = scaling(scale); // @First
    const r = rotating(degrees); // @Second
    const t = translating(position); // @Third
    // The matrix next to the point acts first.
    const m = multiply(t, multiply(r, s)); // @Product
    return xy(multiply(m, p)); // @Product
}

function turnAndMove(corner, position, degrees) {
    const a = column(corner, 1); // @Column
    const r = rotating(degrees); // @First
    const t = translating(position); // @Second
    // The matrix next to the corner acts first.
    const m = multiply(t, r); // @Product
    return xy(multiply(m, a)); // @Product
}

function applyInOrder(point, first, second, third) {
    const p = column(point, 1); // @Column
    let m = first; // @First
    // What acts later goes on the left.
    m = multiply(second, m); // @Second
    m = multiply(third, m); // @Third
    return xy(multiply(m, p)); // @Product
}

function scaling(by) {
    return [
        [by.x, 0, 0],
        [0, by.y, 0],
        [0, 0, 1],
    ];
}

// Counter-clockwise, about the origin.
function rotating(degrees) {
    const angle = degrees * Math.PI / 180;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    return [
        [cos, -sin, 0],
        [sin, cos, 0],
        [0, 0, 1],
    ];
}

function translating(by) {
    return [
        [1, 0, by.x],
        [0, 1, by.y],
        [0, 0, 1],
    ];
}
