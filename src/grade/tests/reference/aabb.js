function boxesHit(minA, maxA, minB, maxB) {
    if (minA.x > maxB.x || minB.x > maxA.x) return false;
    if (minA.y > maxB.y || minB.y > maxA.y) return false;
    return true;
}
