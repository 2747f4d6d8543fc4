test-to-world = Local to world
view-three-matrices = S, R, T
view-two-matrices = R, T
view-any-order = Any order

setting-product = the product
setting-product-trs = TRS
setting-product-tsr = TSR
setting-product-rts = RTS
setting-product-rst = RST
setting-product-str = STR
setting-product-srt = SRT

world-column = Start in the shape’s own coordinates. Write { $corner } as a column, with a 1 below x and y.
world-scale = S multiplies x by { $x } and y by { $y }. The origin stays where it is.
world-rotate = R turns everything by { $angle } about the origin.
world-translate = T adds { $by }: its last column is multiplied by the 1.
world-product = One matrix, { $product }, takes { $corner } all the way at once.

world-row-start = local
world-row-after-s = scaled
world-row-after-r = rotated
world-row-after-t = translated
world-resized = Here the scale resizes the shape before the first step. In the next lesson it gets a matrix of its own, S.
world-same = = The same result
world-different = ≠ Different results

mistake-translate-first = Translates first, then rotates
mistake-translate-first-why = R turns about the world’s origin. A shape that has already been moved away swings round that origin, instead of turning on the spot.
mistake-sines-of-one-sign = Gives both sines one sign
mistake-sines-of-one-sign-why = A turn tips the x axis towards y, and the y axis away from x: that is the minus. Without it the two axes turn opposite ways. The shape is skewed: at 45° it is squashed into a line, and at 90° it is mirrored.
