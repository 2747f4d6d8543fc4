test-any-shape = Bod a libovolný tvar
test-undone-circle = Kruh v lokálních souřadnicích

any-undo = Použijte zpětnou transformaci tvaru { $shape }. M⁻¹ přenese { $point } do bodu p v jeho vlastních souřadnicích.
any-side-overlapping = Vektorový součin je kladný: p leží vlevo od { $edge }, na vnitřní straně.
any-side-touching = Vektorový součin je nulový: p leží na přímce { $edge }.
any-side-separated = Vektorový součin je záporný: p leží vpravo od { $edge }, a tedy vně.
any-sides-end-overlapping = p leží vlevo i od { $edge }. Vlevo od všech tří hran znamená uvnitř.
any-sides-end-touching = { $edge } byla poslední hrana. Bod p není vpravo od žádné a na jedné leží: dotýká se trojúhelníku.

any-triangle-missed = V trojúhelníku { $triangle } bod p neleží.
any-triangles-none = Trojúhelník { $triangle } byl poslední a p neleží v žádném: bez zásahu.
any-triangle-hit = Bod p leží v trojúhelníku { $triangle }, a tedy i v celém tvaru.
any-triangle-seam = Bod p leží na hraně trojúhelníku { $triangle }. Ta je jen šev, takže p je uvnitř tvaru.
any-triangle-outline = Bod p leží na hraně trojúhelníku { $triangle } i na obrysu: dotýká se tvaru.

any-distance = Ve vlastních souřadnicích je kruh kulatý a má střed v počátku. Měřte odtud.
any-disk-separated = Vzdálenost bodu p od středu je větší než poloměr: bez zásahu.
any-disk-touching = Vzdálenost bodu p od středu je rovna poloměru: dotýká se kruhu.
any-disk-overlapping = Vzdálenost bodu p od středu je menší než poloměr: zásah.

any-circle-stretched = S⁻¹ dělí šířku a výšku různými čísly. Z kruhu je teď elipsa.
any-circle-round = S⁻¹ dělí šířku i výšku stejným číslem. Kruh zůstává kruhem.
any-kept-round = bez deformace
any-if-round = Bez deformace: { $verdict }

any-row-edge = hrana { $edge }
any-row-side-separated = vpravo
any-row-side-touching = na přímce
any-row-side-overlapping = vlevo
any-row-triangle = trojúhelník { $triangle }
any-row-in-separated = vně
any-row-in-touching = na hraně
any-row-in-overlapping = uvnitř
any-row-radii = poloosy podél x a y
