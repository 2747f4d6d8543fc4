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
