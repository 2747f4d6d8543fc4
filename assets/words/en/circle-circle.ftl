test-circle-circle = Circle and circle
view-with-root = With a root
view-squared = Squared

circles-offset = Go from the centre of { $a } to the centre of { $b }: dx along x, then dy along y.
circles-distance = The distance d is the long side of the right triangle.
circles-distance-squared = Pythagoras gives d² with no square root.
circles-reach = Lay both radii along d. Their sum is how far the circles can reach.
circles-reach-squared = Square the whole sum, so that like is compared with like.
circles-separated = The centres are farther apart than the radii can reach.
circles-touching = The radii reach exactly from centre to centre: the circles touch.
circles-overlapping = The radii reach farther than the centres are apart.

circles-row-offset = offset dx, dy
circles-row-distance = distance d
circles-row-distance-squared = squared distance d²
circles-row-reach = reach r₁ + r₂
circles-row-reach-squared = squared reach (r₁ + r₂)²
circles-row-compare = compare
circles-axis = line of centres
circles-faulty-reach = faulty reach

mistake-squares-added = Adds the squared radii
mistake-squares-added-why = (r₁ + r₂)² is r₁² + 2 × r₁ × r₂ + r₂². Without the middle term the reach is too short, so shallow hits are missed.
