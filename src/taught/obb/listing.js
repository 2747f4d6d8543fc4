function pointInTurnedBox(point, position, degrees, size) {
    const scale = { x: 1, y: 1 };
    const p = toLocal(point, position, degrees, scale);
    const boxMin = times(size, -0.5);
    const boxMax = times(size, 0.5);
    const inX = boxMin.x <= p.x && p.x <= boxMax.x; // @BetweenX
    const inY = boxMin.y <= p.y && p.y <= boxMax.y; // @BetweenY
    return inX && inY; // @BetweenY
}

function pointInScaledBox(
    point, position, degrees, scale, size,
) {
    const p = toLocal(point, position, degrees, scale);
    const boxMin = times(size, -0.5);
    const boxMax = times(size, 0.5);
    const inX = boxMin.x <= p.x && p.x <= boxMax.x; // @BetweenX
    const inY = boxMin.y <= p.y && p.y <= boxMax.y; // @BetweenY
    return inX && inY; // @BetweenY
}

// Undoes M = TRS, the last step first.
function toLocal(point, position, degrees, scale) {
    const world = column(point, 1); // @Column
    const undoT = translating(times(position, -1)); // @UndoT
    const undoR = rotating(-degrees); // @UndoR
    const undoS = // @UndoS
        scaling({ x: 1 / scale.x, y: 1 / scale.y }); // @UndoS
    const inverse = multiply(undoS, multiply(undoR, undoT)); // @Local
    return xy(multiply(inverse, world)); // @Local
}

// Wrong for a turned box!
function pointInNaiveBox(
    p, position, degrees, scale, size,
) {
    const low = times(size, -0.5);
    const high = times(size, 0.5);
    const a = toWorld(low, position, degrees, scale); // @Corners
    const b = toWorld(high, position, degrees, scale); // @Corners
    const boxMin = // @NaiveBox
        { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) }; // @NaiveBox
    const boxMax = // @NaiveBox
        { x: Math.max(a.x, b.x), y: Math.max(a.y, b.y) }; // @NaiveBox
    const inX = boxMin.x <= p.x && p.x <= boxMax.x; // @BetweenX
    const inY = boxMin.y <= p.y && p.y <= boxMax.y; // @BetweenY
    return inX && inY; // @BetweenY
}
