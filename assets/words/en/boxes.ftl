## Four comparisons. $task is one of the sentences that start with “Compare”.

boxes-holds = { $task } This comparison holds. The code’s “if” asks the opposite, so it goes on.
boxes-level = { $task } They are level, so it just holds.
boxes-all-hold = { $task } All four comparisons hold: the test reports a hit.
boxes-fails = { $task } There is a gap, which is what the code’s “if” looks for. The test stops: a miss.
boxes-fails-too = { $task } There is a gap here too.

boxes-comparisons = Comparisons
boxes-result-overlapping = holds
boxes-result-touching = just holds
boxes-result-separated = fails by { $size }
boxes-not-needed = not needed
boxes-option = ({ $number }) { $rule }
boxes-option-none = none of them
boxes-false-hit = A false hit: a box also covers the empty room round its shape.

## Box and box

test-aabb = Box and box (AABB)
view-min-max = Min and max
view-corner-and-size = Corner and size

boxes-left = Compare the left edge of { $one } with the right edge of { $other }.
boxes-bottom = Compare the bottom edge of { $one } with the top edge of { $other }.
boxes-top = Compare the top edge of { $one } with the bottom edge of { $other }.
boxes-same-as = { $screen } ?  [That is,](muted) { $corners } ?
boxes-badge-boxes = Boxes: { $verdict }
boxes-badge-shapes = Shapes: { $verdict }
boxes-believed = faulty { $shape }
boxes-faulty-ends = ends of { $shape }

mistake-corner-as-centre = Reads the corner as the centre
mistake-corner-as-centre-why = The code moves each box back by half of its own size. Boxes of one size move alike, which hides the mistake. Boxes of different sizes do not.
mistake-corners-only = Only looks for a corner inside
mistake-corners-only-why = A corner inside the other box proves a hit, but a hit does not need one. Two boxes can cross like a plus sign, with all eight corners outside.
mistake-or-for-and = Has “or” in place of “and”
mistake-or-for-and-why = Shadows that meet on one axis prove nothing: the boxes may just be in the same row, or the same column. A hit needs them to meet on x and on y.
mistake-end-inside = Looks for an end inside
mistake-end-inside-why = The code asks whether an end of the second box’s shadow lies in the first box’s. But a long shadow can cover a short one, with both of its ends outside. Compare each min with the opposite max instead.

## Point and box

test-point-box = Point and box

point-box-left = Compare { $point } with the left edge.
point-box-right = Compare { $point } with the right edge.
point-box-bottom = Compare { $point } with the bottom edge.
point-box-top = Compare { $point } with the top edge.
point-box-badge-box = Dashed box: { $verdict }
point-box-badge-shape = Shape: { $verdict }
point-box-faulty-limit = faulty limit of y

mistake-x-for-y = Has an x where a y belongs
mistake-x-for-y-why = The last comparison was copied from the second, and one x was left in it. So y is held to max.x. A box whose max has equal x and y hides the mistake.
