test-circle-polygon = Circle and polygon
view-corner-zones = Corner zones

axis-corner = corner to centre
axis-corner-caption = The circle’s own axis runs from the nearest corner v to the centre c. It is axis { $axis }.
axis-corner-parallel-caption = The line from the nearest corner to the centre is the same as axis { $twin }. It is already tested.
axis-on-corner-caption = The centre is right on a corner, so any direction will do for axis { $axis }.
axis-circle-caption = Project the centre c of { $shape }. Its shadow reaches one radius to each side.
axis-outline-caption = Project each point v of { $shape }. Its shadow runs from the least to the greatest.

round-edges-fooled = The edges of { $polygon } alone would give a false hit here.
round-faulty-corner = faulty code: is this in the circle?

mistake-edges-only = Leaves out the circle’s axis
mistake-edges-only-why = The edges’ normals see the polygon as if each edge had moved out by the radius, with sharp corners. The true boundary has round ones, and between the two lie false hits.
mistake-axis-from-middle = Aims from the polygon’s middle
mistake-axis-from-middle-why = The gap at a corner lies between that corner and the circle. A line from the polygon’s middle points another way, and can miss a narrow gap.
mistake-shadow-without-radius = Leaves the radius out of the shadow
mistake-shadow-without-radius-why = Without the radius, the circle casts the shadow of a point. The code then asks only whether the centre is in the polygon, and misses every hit by the rim alone.
mistake-nearest-corner-decides = Lets the nearest corner decide
mistake-nearest-corner-decides-why = A circle can cross an edge, or lie deep inside, and hold no corner at all. The nearest corner only gives one more axis. If no axis has a gap, it is a hit.
