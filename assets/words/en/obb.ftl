test-obb = Point and turned box
view-undo = Undo
view-naive-box = Naive box
view-close-up = Close-up

undo-world = World
undo-local = Local to { $shape }
undo-home = local
undo-nearly-flat = At scale 0 the shape is flat, and S⁻¹ would divide by 0: M has no inverse. So a scale is never 0.

obb-start = M put { $shape } in the world: scale, rotate, translate. We undo that on { $point }, the last step first.
obb-undo-t = T⁻¹ undoes the translation: subtract the position of { $shape }.
obb-undo-r = R⁻¹ undoes the rotation: turn by the same angle, the other way.
obb-undo-s = S⁻¹ undoes the scale: divide by each factor.
obb-local = As one matrix, M⁻¹ = S⁻¹R⁻¹T⁻¹. Only { $point } is multiplied: { $shape } keeps its own min and max.

obb-between-separated = outside
obb-between-touching = on the edge
obb-between-overlapping = between
obb-x-separated = Compare x with the two ends. It is outside them, which already means a miss.
obb-x-touching = Compare x with the two ends. It is exactly on one, so y decides.
obb-x-overlapping = Compare x with the two ends. It is between them, so y decides.
obb-end-separated = A hit needs both x and y between their ends, so this is a miss.
obb-end-touching = Neither x nor y is outside, and one is exactly at an end: the point touches the box.
obb-end-overlapping = Both x and y are between their ends: the point is in the box.

obb-naive-corners = Take the box’s lower left and upper right corners to the world.
obb-naive-box = Take them for the corners of an upright box, as if nothing had turned.
obb-naive-false-hit = The naive test reports a hit, but the point is outside the real box.
obb-naive-false-miss = The naive test reports a miss, but the point meets the real box.
obb-naive-lucky = Here the naive test happens to agree on hit or miss.
obb-really = Really: { $verdict }
obb-naively = Naive test: { $verdict }
obb-faulty-box = where faulty code looks

mistake-inverse-in-same-order = Takes T⁻¹R⁻¹ as the inverse
mistake-inverse-in-same-order-why = The inverse of TR is R⁻¹T⁻¹: what was done last is undone first. The other order turns the point round the world’s origin while the box is still away from it.
