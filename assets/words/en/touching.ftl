test-touching = Floating point
setting-magnify = magnify 10ⁿ

touching-stored = { $a } stands at x, and reaches its width to the right. This is how the two numbers are stored.
touching-right = The sum right = x + width is rounded to a float too. The wall is where { $b } begins.
touching-gap = The gap is what is left between the two ends. An overlap makes it negative.
touching-gap-by-rounding = On paper the gap is zero. All that is left here comes from rounding.
touching-strict = With <, ends that are equal are a miss.
touching-or-equal = With ≤, ends that are equal are a hit. They must be equal to the very last digit.
touching-tolerant = With a tolerance, a gap that is too small to matter is a hit as well.
touching-hit = hit
touching-miss = miss
touching-only-x = The steps compare only the shadows on x.

touching-floats = ○ each float that exists
touching-on-paper = { $number } on paper
touching-band = tolerance ±{ $tolerance }
touching-all-in-band = all within ±{ $tolerance }
