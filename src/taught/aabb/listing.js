function boxesHit(minA, maxA, minB, maxB) {
    // There are only four ways to miss.
    if (minA.x > maxB.x) { // @Left
        return false; // B is to the left of A. // @Left.stop
    }
    if (minB.x > maxA.x) { // @Right
        return false; // B is to the right. // @Right.stop
    }
    if (minA.y > maxB.y) { // @Below
        return false; // B is below. // @Below.stop
    }
    if (minB.y > maxA.y) { // @Above
        return false; // B is above. // @Above.stop
    }
    return true; // @Above.end
}

// On a screen y points down, and (x, y) is the top left.
function rectsHit(a, b) {
    if (a.x > b.x + b.width) { // @Left
        return false; // B is to the left of A. // @Left.stop
    }
    if (b.x > a.x + a.width) { // @Right
        return false; // B is to the right. // @Right.stop
    }
    if (a.y > b.y + b.height) { // @Above
        return false; // B is above. // @Above.stop
    }
    if (b.y > a.y + a.height) { // @Below
        return false; // B is below. // @Below.stop
    }
    return true; // @Below.end
}
