function add(a, b) {
    return { x: a.x + b.x, y: a.y + b.y };
}

function subtract(a, b) {
    return { x: a.x - b.x, y: a.y - b.y };
}

function times(v, factor) {
    return { x: v.x * factor, y: v.y * factor };
}

function dot(a, b) {
    return a.x * b.x + a.y * b.y;
}

// Positive if b points to the left of a.
function cross(a, b) {
    return a.x * b.y - a.y * b.x;
}

function length(v) {
    return Math.hypot(v.x, v.y);
}

// Of length 1. With no direction to keep, any will do.
function unit(v) {
    const size = length(v);
    if (size === 0) return { x: 1, y: 0 };
    return { x: v.x / size, y: v.y / size };
}

function unitVector(degrees) {
    const angle = degrees * Math.PI / 180;
    return { x: Math.cos(angle), y: Math.sin(angle) };
}

// A matrix is an array of rows. Each row of the left one
// meets each column of the right one.
function multiply(left, right) {
    const [x, y, w] = right;
    return left.map(([a, b, c]) =>
        x.map((_, i) => a * x[i] + b * y[i] + c * w[i]));
}

// A column is a matrix one number wide.
function column(v, w) {
    return [[v.x], [v.y], [w]];
}

// A column's top two numbers.
function xy(m) {
    return { x: m[0][0], y: m[1][0] };
}
