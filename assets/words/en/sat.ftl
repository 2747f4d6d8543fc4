test-sat = Separating axes
view-one-axis = One axis
view-all-axes = All axes

axes = Axes
axis-numbered = axis { $axis }
axis-against-grid = axis { $axis }, along −{ $coordinate }
axis-none = none
axis-edge = edge { $edge } of { $shape }
axis-parallel = same as axis { $twin }
axis-not-needed = not needed
axis-result-not-needed = { $result }[, not needed](muted)
axis-faulty-miss = faulty code: apart on axis { $axis }
axis-faulty-no-gap = faulty code: no gap on axis { $axis }
axis-faulty-untried = faulty code skips axis { $axis }

axis-edge-caption = Take edge { $edge } of { $shape }. A quarter turn gives its normal, which is axis { $axis }.
axis-parallel-caption = Edge { $edge } of { $shape } gives the same line as axis { $twin }. The steps skip it; the code tests it again.
axis-shadow-caption = Project each corner v of { $shape }. Its shadow runs from the least to the greatest.
axis-separated-caption = The shadows do not meet, so the shapes cannot. The test stops here.
axis-another-gap = The shadows do not meet on this axis either.
axis-touching-caption = The shadows just touch. That is no gap, so this axis decides nothing.
axis-overlapping-caption = The shadows overlap. On its own, that proves nothing.

sat-end-overlapping = No axis is left, and none had a gap: the shapes overlap.
sat-end-touching = No axis had a gap, and on one the shadows only touched: so do the shapes.
sat-end-concave = No axis had a gap. With a concave shape, that does not prove a hit.
sat-end-twin = Axis { $axis } repeats axis { $twin }. { $ending }
sat-least-overlap = least overlap
sat-dent = dent
sat-concave = { $shape } is concave. A gap still proves a miss, but now the shapes may miss with no gap on any axis.
sat-concave-fooled = { $shape } is concave, and the test is fooled. It answers: { $verdict }.

mistake-one-shapes-normals = Tries only one shape’s normals
mistake-one-shapes-normals-why = The line that separates the shapes may run along an edge of either one. Leave out one shape’s axes, and that gap is never found.
mistake-edge-as-axis = Uses the edge as the axis
mistake-edge-as-axis-why = The axis must be the edge’s normal. Rectangles hide this mistake, since each of their edges is the normal of the next. Triangles do not.
mistake-normal-only-swaps = Only swaps x and y for the normal
mistake-normal-only-swaps-why = A quarter turn swaps x and y, and also negates one of them. Swapping alone mirrors the edge. That gives a normal only for a level or an upright edge, so upright boxes hide the mistake.
mistake-shadow-max-from-zero = Starts a shadow’s maximum at 0
mistake-shadow-max-from-zero-why = Dot products can all be negative. The maximum then stays at 0, and the shadow, now too long, covers the gap. Start at minus infinity, or at the first corner.
mistake-shadow-end-inside = Looks for an end inside the other shadow
mistake-shadow-end-inside-why = When the first shadow holds all of the second, neither of its ends is inside, and yet they overlap. Ask instead whether one shadow ends before the other begins.
