test-point-disk = Point and disk
view-usual = With shadows
view-no-shadows = No shadows

point-disk-offset = Go from the centre of { $disk } to { $point }: dx along x, then dy along y.
point-disk-distance = The two legs make a right triangle. Its long side is the distance d.
point-disk-separated = { $point } is farther from the centre than the radius reaches: a miss.
point-disk-touching = { $point } is exactly one radius from the centre, on the rim. That counts as a hit.
point-disk-overlapping = { $point } is less than one radius from the centre: a hit.

point-disk-row-offset = offset dx, dy
point-disk-axis = centre to point
point-disk-faulty-rim = faulty rim
radial-distance = distance d
radial-way-out = shortest way out
radial-compare = d against r

mistake-root-forgotten = Forgets the square root
mistake-root-forgotten-why = It compares d² with r, so it tests a disk of radius √r. That is too small when r is more than 1, and too large when r is less. Take the root, or square both sides.
