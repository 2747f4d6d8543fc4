function allPairs(boxes) {
    const pairs = [];
    for (let b = 0; b < boxes.length; b++) {
        for (let a = 0; a < b; a++) { // Each pair only once.
            if (boundsMeet(boxes[a], boxes[b])) { // @Tested
                pairs.push([a, b]); // @Tested.if
            }
        }
    }
    return pairs; // @Finished
}

function sweepAndPrune(boxes) {
    const order = [...boxes.keys()]; // @Sorted
    order.sort((i, j) => boxes[i].min.x - boxes[j].min.x); // @Sorted
    const pairs = [];
    let crossed = []; // The boxes open at the line.
    for (const b of order) { // @Reached
        const line = boxes[b].min.x; // @Reached
        crossed = crossed.filter(a => boxes[a].max.x >= line); // @Reached
        for (const a of crossed) {
            if (boundsMeet(boxes[a], boxes[b])) { // @Tested
                pairs.push([Math.min(a, b), Math.max(a, b)]); // @Tested.if
            }
        }
        crossed.push(b);
    }
    return pairs; // @Finished
}

function gridPairs(boxes, cellSize) {
    const grid = new Map();
    const pairs = [];
    for (let b = 0; b < boxes.length; b++) {
        // A set, as two boxes may share several cells.
        const near = new Set();
        for (const cell of cellsUnder(boxes[b], cellSize)) { // @Filed
            if (!grid.has(cell)) grid.set(cell, []); // @Filed
            for (const a of grid.get(cell)) near.add(a); // @Filed
            grid.get(cell).push(b); // @Filed
        } // @Filed
        for (const a of [...near].sort((i, j) => i - j)) {
            if (boundsMeet(boxes[a], boxes[b])) { // @Tested
                pairs.push([a, b]); // @Tested.if
            }
        }
    }
    return pairs; // @Finished
}

// The column and row of each cell that a box covers, as
// text, since a Map would tell two equal arrays apart.
function cellsUnder(box, cellSize) {
    const left = Math.floor(box.min.x / cellSize);
    const right = Math.floor(box.max.x / cellSize);
    const bottom = Math.floor(box.min.y / cellSize);
    const top = Math.floor(box.max.y / cellSize);
    const cells = [];
    for (let column = left; column <= right; column++) {
        for (let row = bottom; row <= top; row++) {
            cells.push(`${column},${row}`);
        }
    }
    return cells;
}

// Their shadows must meet on both x and y.
function boundsMeet(a, b) {
    const onX = a.min.x <= b.max.x && b.min.x <= a.max.x;
    const onY = a.min.y <= b.max.y && b.min.y <= a.max.y;
    return onX && onY;
}
