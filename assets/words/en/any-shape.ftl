test-any-shape = Point and any shape
test-undone-circle = A circle in local coordinates

any-undo = Undo the transform of { $shape }. M⁻¹ takes { $point } to p, in the shape’s own coordinates.
any-side-overlapping = The cross product is positive: p is to the left of { $edge }, on the inner side.
any-side-touching = The cross product is zero: p is on the line through { $edge }.
any-side-separated = The cross product is negative: p is to the right of { $edge }, and so outside.
any-sides-end-overlapping = p is to the left of { $edge } too. Left of all three edges is inside.
any-sides-end-touching = { $edge } was the last edge. p is right of none, and on one: it touches the triangle.

any-triangle-missed = Triangle { $triangle } does not hold p.
any-triangles-none = Triangle { $triangle } was the last, and none holds p: a miss.
any-triangle-hit = Triangle { $triangle } holds p, so the shape does.
any-triangle-seam = p is on an edge of triangle { $triangle }. That edge is only a seam, so p is inside the shape.
any-triangle-outline = p is on an edge of triangle { $triangle }, and on the outline: it touches the shape.

any-distance = In its own coordinates the disk is round, with its centre at the origin. Measure from there.
any-disk-separated = p is farther from the centre than the radius: a miss.
any-disk-touching = p is exactly one radius from the centre: it touches the disk.
any-disk-overlapping = p is nearer to the centre than the radius: a hit.

any-circle-stretched = S⁻¹ divides width and height by different factors. The circle is now an ellipse.
any-circle-round = S⁻¹ divides width and height by the same factor. The circle is still a circle.
any-kept-round = kept round
any-if-round = Kept round: { $verdict }

any-row-edge = edge { $edge }
any-row-side-separated = right
any-row-side-touching = on the line
any-row-side-overlapping = left
any-row-triangle = triangle { $triangle }
any-row-in-separated = outside
any-row-in-touching = on an edge
any-row-in-overlapping = inside
any-row-radii = radii along x and y
