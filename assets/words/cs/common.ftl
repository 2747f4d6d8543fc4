language-name = Čeština
decimal-mark = ,
list-separator = ;

verdict-separated = Oddělené
verdict-touching = Dotýkají se
verdict-overlapping = Překrývají se

gap-separated = mezera { $size }
gap-touching = dotyk
gap-overlapping = překryv { $size }

named-value = { $name } { $value }
language-name-in-english = Czech
