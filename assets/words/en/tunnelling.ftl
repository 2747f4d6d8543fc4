test-frames = Frame by frame
test-slabs = Ray and box
test-swept-circle = Swept circle
test-moving-sat = Moving SAT
setting-shell-speed = speed
setting-frame-rate = frame rate

## Frame by frame

frames-title = Frames
frames-row = frame { $frame }
frames-axis = flight direction
frames-hop = hop { $length }
frames-hop-formula = hop = ‖m‖ = speed / frame rate = { $speed } / { $rate } = { $length }
frames-first = Frame 0: test { $a } against { $b } where it starts.
frames-next = Frame { $frame }: move { $a } by one hop, and test it there.
frames-seen = Frame { $frame }: { $a } meets { $b }, and the game sees the hit.
frames-tunnelled = Every frame said “separated”, yet { $a } went through { $b } between two of them.
frames-missed = Every frame said “separated”, and { $a } did not meet { $b } between them either.
frames-unseen = unseen hit
frames-badge-seen = Hit seen in frame { $frame }
frames-badge-tunnelled = ✗ Tunnelled through
frames-badge-missed = A true miss

## All swept tests

swept-row-motion = motion m
swept-row-impact = time of impact
swept-none = none
swept-badge-hit = Hit at t = { $time }
swept-badge-miss = No hit in this frame
swept-miss = Nothing is met between t = 0 and t = 1, so { $a } makes its whole move.
swept-at-once = The shapes meet from the start. No side is crossed, so there is no normal.

## Slabs and moving SAT

windows-title = When the shadows meet
windows-always = always
windows-never = never
windows-enter = entry
windows-exit = exit
windows-open = Keep the latest entry and the earliest exit. Some of the frame is still left.
windows-shut = The entry comes after the exit. No moment of this frame is left for a hit.
windows-hit = The latest entry is the time of impact, and its axis gives the normal n.

slabs-axis = Take the slab of { $b } along { $axis }. The shadow of { $a } slides by s in a frame.
slabs-times = Distance over speed tells when { $a } crosses each side of the slab.
slabs-always = { $a } does not move along { $axis }. It is in this slab, and stays in it.
slabs-never = { $a } does not move along { $axis }. It is outside this slab, and stays outside.

moving-axis = Project both shapes onto axis { $number }. The shadow of { $a } slides by s in a frame.
moving-times = Distance over speed tells when the shadows begin to meet, and when they part.
moving-always = The shadow of { $a } does not slide on this axis. The shadows meet all the time.
moving-never = The shadow of { $a } does not slide on this axis. The gap never closes.

## Swept circle

swept-start = The shapes start apart. Grow { $b } by r, and follow just the centre of { $a }.
swept-edge-given = height over the edge h = { $h }; closing speed s = { $s }
swept-edge-away = Move edge { $number } out by r. The ray does not come at it from outside.
swept-edge-passed = Move edge { $number } out by r. The ray crosses its line, but beyond its ends.
swept-edge-hit = Move edge { $number } out by r. The ray meets it.
swept-corner-given = the corner is p = { $p } ahead and q = { $q } aside; r = { $r }
swept-corner-passed = Corner { $number } becomes a circle of radius r. The ray misses it.
swept-corner-hit = Corner { $number } becomes a circle of radius r. The ray meets it.
swept-earliest = The earliest hit is the time of impact. The normal n points from the contact to the centre.
swept-row-edge = edge { $number }
swept-row-corner = corner { $number }
