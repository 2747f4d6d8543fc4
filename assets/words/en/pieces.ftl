## Shared by concave shapes and compound bodies

pieces-axis = best axis
pieces-pair = { $a } and { $b }
pieces-row-verdict = verdict

## Concave shapes

test-concave = Concave shapes
view-in-pieces = In pieces
view-uncut = Uncut

concave-wrap = Wrap each shape in its convex hull, like a rubber band round it.
concave-same-shadows = On every axis: shadow of the shape = shadow of its hull
concave-hull = convex hull
concave-uncut-separated = On the best axis of all, light gets between the shapes: a miss is proved.
concave-uncut-touching = Even on the best axis of all, the shadows touch. That proves only that the hulls do.
concave-uncut-overlapping = Even on the best axis of all, the shadows overlap. That proves only that the hulls do.
concave-fooled = Shadows of the uncut shapes say: { $verdict }.
concave-faulty-stop = faulty code stops at this pair

concave-cut = Cut each shape into convex pieces. Every piece of one must face every piece of the other.
concave-cut-and-sift = Cut each shape into convex pieces. With so many pairs, only those whose boxes meet are tested, and only the first are shown.
concave-pairs = { $count ->
    [one] { $count } pair
   *[other] { $count } pairs
}
concave-pair-separated = Light gets between { $a } and { $b }. That clears this pair, and no other.
concave-pair-touching = { $a } and { $b } only touch. Is that on an outline, or on a seam?
concave-pair-overlapping = No axis parts { $a } and { $b }. Both are convex, so they overlap, and so do the shapes.
concave-on-seam = { $a } and { $b } touch on a seam, which is inside its shape. So the shapes overlap.
concave-on-outline = { $a } and { $b } touch on the real outline. Another pair may still overlap.
concave-end-separated = Every pair of pieces is apart, and so the shapes are.
concave-end-sifted-out = No box round a piece of one shape meets a box of the other, so no pair needs a test.
concave-end-touching = No pair overlaps, but some touch on the outline: the shapes touch.
concave-end-overlapping = One hit among the pieces was enough: the shapes overlap.
concave-tried = Pairs tested: { $tried } of { $pairs }

concave-table = Pairs of pieces
concave-row-wrap = wrap in hulls
concave-row-cut = cut into pieces
concave-row-seam = on a seam
concave-row-outline = on the outline
concave-piece = piece { $piece }
concave-no-piece = none

mistake-not-cut = Does not cut the shapes
mistake-not-cut-why = Shadows cannot show a notch. Uncut, a shape acts as its convex hull, and whatever enters the notch is a false hit.
mistake-one-gap-is-enough = Stops at the first gap
mistake-one-gap-is-enough-why = Among axes, one gap proves a miss. Among pieces it is the other way round: one hit proves a hit, and a miss needs every pair.

## Compound bodies

test-compound = Compound bodies
view-colliders = Colliders
view-costumes = With pictures

compound-place = { $child } is a child of { $parent }. The parent’s matrix times its own takes it to the world.
compound-pair-separated = Light gets between { $a } and { $b }. On to the next pair.
compound-pair-touching = { $a } touches { $b }. Note the hit and go on, since there may be more.
compound-pair-overlapping = { $a } overlaps { $b }. Note the hit and go on, since there may be more.
compound-end = { $hits ->
    [0] No part of one body meets a part of the other.
    [one] One pair of parts meets, so the bodies collide. The game can now ask which.
   *[other] { $hits } pairs of parts meet, so the bodies collide. The game can now ask which.
}
compound-hits = hits
compound-table = Parts
compound-row-place = place { $child }
compound-faulty-part = faulty { $part }

# The characters of the lesson.
compound-knight = Knight
compound-sword = Sword
compound-shield = Shield
compound-ogre = Ogre
compound-club = Club

mistake-child-times-parent = Multiplies child by parent
mistake-child-times-parent-why = The matrix on the right acts first, and that must be the child’s own. Swapped, the part turns about the world’s origin, and drifts off as its body walks away from there.
