# The language's name in the language itself.
language-name = English
# Shown until the language’s font is loaded.
language-name-in-english = English
decimal-mark = .
# Between the parts of a vector or a list. A space follows it.
list-separator = ,

verdict-separated = Separated
verdict-touching = Touching
verdict-overlapping = Overlapping
too-far-for-touch = This far from the origin, rounding can turn a touch into a gap or an overlap.

origin = origin
gap-separated = gap { $size }
gap-touching = touching
gap-overlapping = overlap { $size }
gap-nested = overlap { $size } (to slide clear)

named-value = { $name } { $value }
