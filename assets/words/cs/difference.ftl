difference-shapes = Tvary
difference-reach = přesah { $size }
difference-round = kolo { $round }

test-minkowski = Minkowského rozdíl

minkowski-along-a = Odečtením najděte další vrchol w. Strana, která z něj vede, je { $edge }, jen posunutá.
minkowski-along-b = Odečtením najděte další vrchol w. Strana, která z něj vede, je { $edge }, otočená o půl otáčky.
minkowski-side-separated = Počátek je vně této strany. Je to { $edge } a na její normále mají tvary přesně stejnou mezeru.
minkowski-side-touching = Počátek leží na přímce této strany. Je to { $edge } a na její normále se stíny tvarů právě dotýkají.
minkowski-side-overlapping = Počátek je na vnitřní straně: { $whole } ho přesahuje o tolik, o kolik { $a } přesahuje začátek { $b }.
minkowski-end-separated = Počátek je mimo { $whole }. Nejbližší bod p je nejkratší cestou od { $b } k { $a }.
minkowski-end-touching = Počátek leží na obrysu { $whole }: tvary se dotýkají.
minkowski-end-overlapping = { $whole } obsahuje počátek, takže se tvary překrývají. Nejbližší bod obrysu p říká, jak hluboko.

minkowski-table-corners = Vrcholy rozdílu
minkowski-table-sides = Strany rozdílu
minkowski-row-nearest = nejbližší bod

test-gjk = Vzdálenost (GJK)
view-simplex = Simplex
view-against-sat = Srovnání se SAT
view-work = Množství práce
setting-corners = vrcholy každého oblého tvaru

gjk-start = Začněte libovolným směrem n. Na { $a } jděte co nejdál po něm, na { $b } co nejdál proti němu, a odečtěte.
gjk-nearest = Najděte bod p simplexu nejbližší počátku. Leží v { $whole }, takže vzdálenost d je nejvýše ‖p‖.
gjk-support = Namiřte n od p k počátku a najděte v tom směru opěrný bod w rozdílu { $whole }.
gjk-gap = Ani w k počátku nedosáhne. Mezi stíny je mezera a vzdálenost je nejméně taková.
gjk-no-gap = Bod w dosáhne ke stínu počátku. Na této ose mezera není.
gjk-grown = Meze se ještě nesešly, přidejte tedy w do simplexu.
gjk-keep-corner = Jeden vrchol je počátku blíž než celý zbytek. Nechte si jen ten.
gjk-keep-side = Nejbližší bod leží na straně. Nechte si tuto stranu a nic jiného.
gjk-keep-triangle = Trojúhelník obsahuje počátek. Nechte si ho celý.
gjk-end-separated = Mezera dosáhla hodnoty ‖p‖. Nic není blíž: toto je vzdálenost.
gjk-end-touching = Simplex dosáhl počátku, přímo na obrysu { $whole }: tvary se dotýkají.
gjk-end-overlapping = Počátek leží v simplexu, a tedy i v { $whole }: tvary mají společný bod.
gjk-end-against-sat = Šipka je skutečná vzdálenost d. Stíny padají na osu, kde SAT najde svou největší mezeru.

gjk-simplex = simplex
gjk-faulty-simplex = chybný simplex
gjk-shared-point = společný bod
gjk-sat-gap = největší mezera SAT
gjk-table = Meze vzdálenosti
gjk-row-start = první vrchol
gjk-row-sat = SAT, směrů: { $count }
gjk-row-way = GJK, směr { $number }
gjk-row-first-gap = GJK, směr { $number }: mezera
gjk-row-total = celkem { $count }
gjk-row-uncounted = jen pro vzdálenost
gjk-plot-work = skalární součiny, 0 až { $products }
gjk-plot-vertices = vrcholy celkem, 0 až { $vertices }

mistake-same-way-on-both = Hledá v obou tvarech stejným směrem
mistake-same-way-on-both-why = Má-li bod a − b ležet daleko ve směru n, musí bod b ležet daleko proti směru n. Hledání stejným směrem najde body hluboko uvnitř A − B, takže mělké zásahy přehlédne.

test-epa = Hloubka (EPA)

epa-apart = Podle GJK jsou tvary oddělené. Není co měřit, takže se EPA nespustí.
epa-start = Začněte posledním simplexem GJK. Obsahuje počátek a leží uvnitř { $whole }.
epa-side = Vezměte stranu nejbližší počátku; má normálu n a vrchol v. Hloubka h je aspoň její vzdálenost od počátku.
epa-support = Najděte opěrný bod w ve směru n. Říká, jak daleko tím směrem { $whole } opravdu sahá.
epa-shortest = Posun { $a } zpět o tento přesah by tvary oddělil. Je to zatím nejkratší posun.
epa-grown = Obrys leží až za touto stranou. Nahraďte ji dvěma, které se sejdou ve w.
epa-end = Nejbližší stranu už nelze vytlačit dál: leží na obrysu. Její vzdálenost je hloubka průniku.
epa-end-close-enough = Meze jsou dost blízko. U křivky žádná strana neleží přesně na obrysu, a tak zde EPA končí.
epa-end-unfinished = Křivku lze zpřesňovat donekonečna. EPA zde končí s nejkratším nalezeným posunem.
epa-end-touching = Počátek leží na obrysu { $whole }. Tvary se jen dotýkají a posun nepotřebují.

epa-push = posun
epa-table = Meze hloubky
epa-row-start = simplex z GJK
epa-row-by-axes = ze všech os
