function pointInBox(point, boxMin, boxMax) {
    if (point.x < boxMin.x) { // @Left
        return false; // It is to the left. // @Left.stop
    }
    if (point.x > boxMax.x) { // @Right
        return false; // It is to the right. // @Right.stop
    }
    if (point.y < boxMin.y) { // @Below
        return false; // It is below. // @Below.stop
    }
    if (point.y > boxMax.y) { // @Above
        return false; // It is above. // @Above.stop
    }
    return true; // @Above.end
}
