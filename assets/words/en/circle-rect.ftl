test-circle-rect = Circle and box

## $point is the name of the nearest point, and $axis is x or y.

circle-rect-start = Look for { $point }, the point of { $rect } nearest to the centre of { $circle }. Start at the centre itself.
circle-rect-turn-back = Turn the box and the centre back together, until the box is upright. Start { $point } at that centre.
circle-rect-raised = The centre’s { $axis } is less than min.{ $axis }, so { $point } slides to min.{ $axis }.
circle-rect-kept = The centre’s { $axis } is already between min.{ $axis } and max.{ $axis }, so { $point } keeps it.
circle-rect-lowered = The centre’s { $axis } is more than max.{ $axis }, so { $point } slides to max.{ $axis }.
circle-rect-distance = The nearest point is on the { $region }. Measure its distance d from the centre.
circle-rect-no-distance = Nothing was clamped. The centre is its own nearest point, so d is zero.
circle-rect-separated = Even the nearest point of the box is out of the circle’s reach: a miss.
circle-rect-touching = The nearest point lies exactly on the circle: they touch.
circle-rect-overlapping = The nearest point of the box is inside the circle: a hit.
circle-rect-inside = The centre is in the box. Zero is less than any radius: a hit.

circle-rect-row-centre = centre
circle-rect-row-turned = centre turned back
circle-rect-row-clamp = clamp { $axis }
circle-rect-axis = centre to N
circle-rect-faulty-circle = faulty circle
circle-rect-faulty-point = faulty N

## What each region tests

region-top-left = top left corner
region-top = top edge
region-top-right = top right corner
region-left = left edge
region-inside = inside
region-right = right edge
region-bottom-left = bottom left corner
region-bottom = bottom edge
region-bottom-right = bottom right corner
region-edge = edge
region-corner = corner

mistake-starts-at-origin = Starts N at (0, 0)
mistake-starts-at-origin-why = A coordinate that needs no clamping is never set, so it stays 0. Only the four corner regions set both. Start at the centre instead.
mistake-circle-as-box = Treats the circle as its box
mistake-circle-as-box-why = Comparing shadows on x and y tests the square round the circle. That is right beside an edge, but near a corner the square hits where the circle misses.
mistake-radius-forgotten = Forgets the radius
mistake-radius-forgotten-why = d is zero only when the centre is in the box, so this tests a point. A ball sinks halfway into a wall before the hit is seen. Compare d with r.
mistake-to-the-corners = Tests only the corners
mistake-to-the-corners-why = A corner is the nearest point in just four of the nine regions. A circle can cross the middle of an edge, or lie inside the box, with every corner out of reach.
mistake-to-the-outline = Tests only the outline
mistake-to-the-outline-why = A box is filled. A circle that lies wholly inside it reaches no edge, and is missed. Clamping leaves such a centre where it is, so d = 0.
