test-direction = Directions
view-by-ends = By the ends
view-directly = Directly
view-under-scale = Under scale

setting-w = third component w
setting-w-zero = 0
setting-w-one = 1

star-centre = Take the centre O to the world. It is a point, so its third component is 1.
star-tip = Take the tip { $tip } to the world in the same way.
star-difference = The arrow to { $tip } is its tip less the centre. The translation is in both, and cancels.
star-local = M is the same for both ends, so subtract first, in the star’s own coordinates.
star-w-zero = The third components are subtracted too: w = 1 − 1 = 0.
star-w-one = The third components should cancel, but this code writes w = 1, as for a point.
star-multiplied = Multiply by M. The translation in its last column meets the 0, and drops out.
star-multiplied-by-one = Multiply by M. The translation in its last column meets the 1, and is added to the arrow.
star-fault-shows = With w = 1, the translation is added to both arrows.
star-fault-hidden = w = 1 is still wrong, but with no translation it does not show.
star-struck = ◈  Hit!

star-scaled = d points to the red tip, and has length 1 in the star’s own coordinates. Take it to the world.
star-unit = Rotation keeps a length, but scale need not. Divide by the length to make it 1 again.
star-unit-circle = unit circle
star-local-normal = In the star’s own coordinates, the normal n is square to the edge e. Is Mn still square to Me?
star-angle = angle of Mn to Me: { $angle }
star-normal-matrix = Take L, the top left of M. Normals need the transpose of its inverse.
star-normal = Multiply, and normalise. This normal is square to the edge under any scale.

mistake-w-is-one = Uses w = 1 for a direction
mistake-w-is-one-why = With w = 1 the direction is treated as a point, so the translation is added to it. Rotation and scale alone hide this, which is why it survives in real code.
mistake-normal-like-edge = Treats a normal like any direction
mistake-normal-like-edge-why = Uneven scale changes angles. It tips an edge one way, so the normal must tip the other way: that is what the inverse transpose does.
