test-broad-phase = Broad phase
test-race = Broad-phase race
setting-method = method
setting-method-all = All pairs
setting-method-sweep = Sweep and prune
setting-method-grid = Grid
setting-cell-size = cell size
setting-count = bodies
setting-seed = layout

broad-title = Box tests made
broad-title-found = Box tests, and what they find
broad-badge = Box tests: { $tests }
broad-row-candidates = Pairs whose boxes meet
broad-row-collisions = Pairs that collide
broad-collision = collision
broad-false-alarm = false alarm

broad-apart = Test { $number }: the boxes of { $a } and { $b } leave a gap. Drop this pair.
broad-meet = Test { $number }: the boxes of { $a } and { $b } meet on both axes. Keep this pair.
broad-finished = Only the pairs whose boxes meet go on to the narrow phase, which tests their shapes.
broad-sorted = Sort the boxes by the left ends of their shadows on x.
broad-sorted-formula = by min x:  { $order }
broad-reached = The line reaches { $body }. Test it against each box that the line still crosses.
broad-reached-alone = The line reaches { $body } and crosses no earlier box. There is nothing to test.
broad-reached-formula = open, with max x ≥ { $x }:  { $others }
broad-filed = List { $body } in the cells under its box. Test it against whatever is listed there already.
broad-filed-alone = List { $body } in the cells under its box. They were empty, so there is nothing to test.
broad-filed-formula =
    cell = floor(position / { $side }); cells under { $body }: { $cells }

    already there:  { $others }

race-bodies = bodies
race-boxes = Put a box round each of the n bodies. Any two of them could meet.
race-all = All pairs tests { $a } against everything, and does the same for every other body.
race-sweep = The sweep tests { $a } against only the lit strip: the bodies whose shadows on x meet its own.
race-grid = The grid tests { $a } against only the bodies in the lit cells.
race-narrow = The narrow phase tests the shapes that are left. Every method ends with the same [collisions](overlap).
race-broad-formula = box tests: { $tests }   →   pairs whose boxes meet: { $pairs }
race-narrow-formula = shape tests: { $tests }   →   pairs that collide: { $pairs }
race-counted = Counted by the formula, not run.
