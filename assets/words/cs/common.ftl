language-name = Čeština
decimal-mark = ,
list-separator = ;

verdict-separated = Oddělené
verdict-touching = Dotýkají se
verdict-overlapping = Překrývají se

origin = počátek
gap-separated = mezera { $size }
gap-touching = dotyk
gap-overlapping = překryv { $size }
gap-nested = překryv { $size } (posun ven)

named-value = { $name } { $value }
language-name-in-english = Czech
