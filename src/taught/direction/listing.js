// Takes both ends to the world, and subtracts.
function arrowsByEnds(m, o, tips) {
    const worldO = xy(multiply(m, column(o, 1))); // @Centre
    const arrows = [];
    for (const tip of tips) {
        const worldTip = xy(multiply(m, column(tip, 1))); // @Tip
        const arrow = subtract(worldTip, worldO); // @Difference
        arrows.push(arrow);
    }
    return arrows;
}

// Subtracts first, and takes only that to the world.
function arrowsDirectly(o, tips, position, degrees, scale) {
    const arrows = [];
    for (const tip of tips) {
        const local = subtract(tip, o); // @Local
        arrows.push(directionToWorld( // @Multiplied
            local, position, degrees, scale)); // @Multiplied
    }
    return arrows;
}

function directionToWorld(
    direction, position, degrees, scale,
) {
    const m = worldMatrix(position, degrees, scale);
    // 1 for a point, 0 for a direction.
    const w = 0; // @ThirdComponent
    return xy(multiply(m, column(direction, w))); // @Multiplied
}

function worldMatrix(position, degrees, scale) {
    const rs = multiply(rotating(degrees), scaling(scale));
    return multiply(translating(position), rs);
}
