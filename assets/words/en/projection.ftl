test-projection = Projection
setting-axis-angle = angle of axis
setting-axis-length = length of n

projection-axis = The axis is a ruler through the origin. The vector n points along it, and is one unit long.
projection-long-axis = The vector n points along the axis, but it is not one unit long.
projection-part-x = Walk to { $shape } across, then up. Each unit across moves your shadow n.x along the axis.
projection-part-y = Each unit up moves your shadow n.y along the axis.
projection-position = The two parts add up to the dot product: the place on the axis where { $shape } lands.
projection-not-unit = The code assumes a unit n. This n is { $length } long, so each result is { $length } times the true position.

projection-corner = corner { $corner }
projection-corner-caption = The dot product says where corner { $corner } lands.
projection-first = So far, { $corner } is both the least and the greatest.
projection-new-min = Corner { $corner } lands lower than any before it. It is the new min.
projection-new-max = Corner { $corner } lands higher than any before it. It is the new max.
projection-inside = Corner { $corner } lands within the shadow so far, and changes nothing.
projection-done = That was the last corner. The shadow of { $shape } runs from the least dot product to the greatest.

projection-row-axis = axis n
projection-row-shadow = shadow

mistake-max-starts-at-zero = Starts max at 0
mistake-max-starts-at-zero-why = Dot products can be negative. If they all are, none replaces the 0, and the shadow stretches to the origin, over any gap on the way. Start from −∞, or from the first corner.
