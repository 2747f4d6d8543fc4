pieces-axis = nejlepší osa
pieces-pair = { $a } a { $b }
pieces-row-verdict = výsledek

test-concave = Nekonvexní tvary
view-in-pieces = Po dílech
view-uncut = Vcelku

concave-wrap = Obalte každý tvar jeho konvexním obalem, jako gumičkou.
concave-same-shadows = Na každé ose: stín tvaru = stín jeho obalu
concave-hull = konvexní obal
concave-uncut-separated = Na nejlepší možné ose světlo mezi tvary projde: zásah je vyloučen.
concave-uncut-touching = I na nejlepší možné ose se stíny dotýkají. To dokazuje jen dotyk obalů.
concave-uncut-overlapping = I na nejlepší možné ose se stíny překrývají. To dokazuje jen překryv obalů.
concave-fooled = Podle stínů nerozřezaných tvarů: { $verdict }.
concave-faulty-stop = u této dvojice chybný kód skončí

concave-cut = Rozřežte každý tvar na konvexní díly. Každý díl jednoho se otestuje s každým dílem druhého.
concave-cut-and-sift = Rozřežte každý tvar na konvexní díly. Dvojic je tolik, že se testují jen ty, jejichž obálky se překrývají, a ukazují se jen první.
concave-pairs = { $count ->
    [one] { $count } dvojice
    [few] { $count } dvojice
   *[other] { $count } dvojic
}
concave-pair-separated = Mezi { $a } a { $b } projde světlo. To platí jen pro tuto dvojici.
concave-pair-touching = { $a } a { $b } se jen dotýkají. Je to na obrysu, nebo na švu?
concave-pair-overlapping = { $a } a { $b } žádná osa neoddělí. Jsou konvexní, takže se překrývají, a celé tvary také.
concave-on-seam = { $a } a { $b } se dotýkají na švu, tedy uvnitř tvaru. Tvary se proto překrývají.
concave-on-outline = { $a } a { $b } se dotýkají na skutečném obrysu. Jiná dvojice se ještě může překrývat.
concave-end-separated = Každá dvojice dílů je oddělená, a tedy i celé tvary.
concave-end-sifted-out = Obálky dílů obou tvarů se nikde nepřekrývají, takže není třeba testovat žádnou dvojici.
concave-end-touching = Žádná dvojice se nepřekrývá, ale některá se dotýká na obrysu: tvary se dotýkají.
concave-end-overlapping = Stačil jediný zásah mezi díly: tvary se překrývají.
concave-tried = Otestované dvojice: { $tried } z { $pairs }

concave-table = Dvojice dílů
concave-row-wrap = obalit
concave-row-cut = rozřezat na díly
concave-row-seam = na švu
concave-row-outline = na obrysu
concave-piece = díl { $piece }
concave-no-piece = žádný

mistake-not-cut = Tvary nerozřeže
mistake-not-cut-why = Stíny zářez neukážou. Nerozřezaný tvar se chová jako svůj konvexní obal a cokoli vnikne do zářezu, je falešný zásah.
mistake-one-gap-is-enough = Skončí u první mezery
mistake-one-gap-is-enough-why = U os stačí jediná mezera a zásah je vyloučen. U dílů je to naopak: jediný překryv zásah dokazuje, vyloučí ho až všechny dvojice.

test-compound = Složená tělesa
view-colliders = Kolizní tvary
view-costumes = S obrázky

compound-place = { $child } je potomek, { $parent } rodič. Do světa potomka převede matice rodiče krát jeho vlastní.
compound-pair-separated = { $a } a { $b }: světlo mezi nimi projde. Na řadě je další dvojice.
compound-pair-touching = { $a } a { $b } se dotýkají. Zapište zásah a pokračujte, může jich být víc.
compound-pair-overlapping = { $a } a { $b } se překrývají. Zapište zásah a pokračujte, může jich být víc.
compound-end = { $hits ->
    [0] Žádná část jednoho tělesa nezasahuje část druhého.
    [one] Střetla se jedna dvojice částí, takže tělesa kolidují. Hra teď může zjistit která.
    [few] Střetly se { $hits } dvojice částí, takže tělesa kolidují. Hra teď může zjistit které.
   *[other] Střetlo se { $hits } dvojic částí, takže tělesa kolidují. Hra teď může zjistit které.
}
compound-hits = zásahy
compound-table = Části
compound-row-place = umístit { $child }
compound-faulty-part = { $part } (chybně)

compound-knight = Rytíř
compound-sword = Meč
compound-shield = Štít
compound-ogre = Zlobr
compound-club = Kyj

mistake-child-times-parent = Násobí potomka rodičem
mistake-child-times-parent-why = Matice vpravo působí první, a to musí být vlastní matice potomka. Po záměně se část otáčí kolem počátku světa a ujíždí tím víc, čím dál od něj těleso odejde.
