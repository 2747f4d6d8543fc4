def boxes_hit(
    min_a: Vector, max_a: Vector,
    min_b: Vector, max_b: Vector,
) -> bool:
    # There are only four ways to miss.
    if min_a.x > max_b.x:  # @Left
        return False  # B is to the left of A.  # @Left.stop
    if min_b.x > max_a.x:  # @Right
        return False  # B is to the right.  # @Right.stop
    if min_a.y > max_b.y:  # @Below
        return False  # B is below.  # @Below.stop
    if min_b.y > max_a.y:  # @Above
        return False  # B is above.  # @Above.stop
    return True  # @Above.end


def rects_hit(a: Rect, b: Rect) -> bool:
    if a.x > b.x + b.width:  # @Left
        return False  # B is to the left of A.  # @Left.stop
    if b.x > a.x + a.width:  # @Right
        return False  # B is to the right.  # @Right.stop
    if a.y > b.y + b.height:  # @Above
        return False  # B is above.  # @Above.stop
    if b.y > a.y + a.height:  # @Below
        return False  # B is below.  # @Below.stop
    return True  # @Below.end


# On a screen y points down, and (x, y) is the top left.
@dataclass(frozen=True)
class Rect:
    x: float
    y: float
    width: float
    height: float
