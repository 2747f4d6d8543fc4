test-torch = Torch
view-torch-only = Torch
view-gap-plot = With a plot
view-marked-normals = With normals

torch-axis = The rays are parallel. The axis that catches the shadows lies at right angles to them.
torch-separated = Light gets through. A line along the rays fits between the shapes, so they are apart.
torch-touching = The shadows just touch. No light gets through, so this direction proves nothing.
torch-overlapping = The shadows overlap. No light gets through, so this direction proves nothing.
torch-unproved = This light does not prove it.

torch-axis-name = axis at { $angle }
torch-line = separating line
torch-row-shadow = shadow of { $shape }
torch-row-compare = compare
torch-plot = The gap at every angle
torch-plot-gap = gap
torch-plot-overlap = overlap
