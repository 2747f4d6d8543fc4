# Names the strip that catches shadows. $coordinate is x or y, but the strip is not that axis.
shadows-on = shadows on { $coordinate }
shadows-own = its own { $coordinate }
unfold = Show sliders, working and code
