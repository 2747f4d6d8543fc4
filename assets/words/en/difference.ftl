## Shared by the three scenes that show A − B. In all of them, $whole is “A − B”.

difference-shapes = The shapes
difference-reach = reach { $size }
difference-round = round { $round }

## The Minkowski difference

test-minkowski = Minkowski difference

minkowski-along-a = Subtract to find the next corner w. The side that leaves it is a copy of { $edge }.
minkowski-along-b = Subtract to find the next corner w. The side that leaves it is { $edge }, turned half round.
minkowski-side-separated = The origin is outside this side. On the normal of { $edge }, the shapes show the very same gap.
minkowski-side-touching = The origin is on the line of this side. On the normal of { $edge }, the shapes’ shadows just touch.
minkowski-side-overlapping = The origin is on the inner side: { $whole } reaches past it, as far as { $a } reaches past the start of { $b }.
minkowski-end-separated = The origin is outside { $whole }. The nearest point p is the shortest way from { $b } to { $a }.
minkowski-end-touching = The origin is on the outline of { $whole }: the shapes touch.
minkowski-end-overlapping = { $whole } holds the origin, so the shapes overlap. The nearest point p of its outline tells how deeply.

minkowski-table-corners = Corners of the difference
minkowski-table-sides = Sides of the difference
minkowski-row-nearest = nearest point

## GJK

test-gjk = GJK distance
view-simplex = Simplex
view-against-sat = Against SAT
view-work = Work done
setting-corners = corners of each round shape

gjk-start = Start in any direction n. Go farthest along it on { $a }, farthest against it on { $b }, and subtract.
gjk-nearest = Find the point p of the simplex nearest the origin. It is in { $whole }, so the distance d is at most ‖p‖.
gjk-support = Turn n from p towards the origin, and find the support point w of { $whole } that way.
gjk-gap = Even w stops short of the origin. The shadows leave a gap, and the distance is at least that.
gjk-no-gap = The point w reaches the origin’s shadow. There is no gap on this axis.
gjk-grown = The bounds have not met, so add w to the simplex.
gjk-keep-corner = One corner is nearer the origin than all the rest. Keep just that.
gjk-keep-side = The nearest point lies on a side. Keep that side, and nothing else.
gjk-keep-triangle = The triangle holds the origin. Keep all of it.
gjk-end-separated = The gap has grown to meet ‖p‖. Nothing is nearer: this is the distance.
gjk-end-touching = The simplex has reached the origin, right on the outline of { $whole }: the shapes touch.
gjk-end-overlapping = The simplex holds the origin, so { $whole } does: the shapes share a point.
gjk-end-against-sat = The arrow is the true distance d. The shadows fall on the axis where SAT finds its widest gap.

gjk-simplex = simplex
gjk-faulty-simplex = faulty simplex
gjk-shared-point = shared point
gjk-sat-gap = SAT’s widest gap
gjk-table = Bounds on the distance
gjk-row-start = first corner
gjk-row-sat = SAT, directions: { $count }
gjk-row-way = GJK, direction { $number }
gjk-row-first-gap = GJK, direction { $number }: gap
gjk-row-total = total { $count }
gjk-row-uncounted = only for distance
gjk-plot-work = dot products, 0 to { $products }
gjk-plot-vertices = vertices in all, 0 to { $vertices }

mistake-same-way-on-both = Searches both shapes the same way
mistake-same-way-on-both-why = To make a − b go far along n, b must go far against n. Searching both the same way finds points deep inside A − B, so shallow hits are missed.

## EPA

test-epa = EPA depth

epa-apart = GJK finds the shapes apart. There is no depth to measure, so EPA does not run.
epa-start = Start from GJK’s last simplex. It holds the origin, and lies within { $whole }.
epa-side = Take the side nearest the origin, with a corner v and the normal n. The depth h is at least its distance.
epa-support = Find the support point w along n. It tells how far { $whole } really reaches that way.
epa-shortest = Pushing { $a } back by that reach would part the shapes. It is the shortest push so far.
epa-grown = The outline lies beyond this side. Replace the side with two that meet at w.
epa-end = The nearest side cannot be pushed out: it is on the outline. Its distance is the depth.
epa-end-close-enough = The bounds are close enough. On a curve no side is ever quite on the outline, so EPA stops here.
epa-end-unfinished = A curve could be refined for ever. EPA stops here, with the shortest push that it found.
epa-end-touching = The origin is on the outline of { $whole }. The shapes only touch, and need no push.

epa-push = push
epa-table = Bounds on the depth
epa-row-start = GJK’s simplex
epa-row-by-axes = by trying every axis
