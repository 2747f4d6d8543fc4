language-name = Čeština
decimal-mark = ,
list-separator = ;

verdict-separated = Oddělené
verdict-touching = Dotýkají se
verdict-overlapping = Překrývají se
too-far-for-touch = Tak daleko od počátku může zaokrouhlení udělat z dotyku mezeru nebo překryv.

origin = počátek
gap-separated = mezera { $size }
gap-touching = dotyk
gap-overlapping = překryv { $size }
gap-nested = překryv { $size } (posun ven)

named-value = { $name } { $value }
language-name-in-english = Czech
