test-obb = Bod a natočený obdélník
view-undo = Zpětný převod
view-naive-box = Naivní obdélník
view-close-up = Zblízka

undo-world = Svět
undo-local = Lokálně: { $shape }
undo-home = lokálně
undo-nearly-flat = Při měřítku 0 je tvar plochý a S⁻¹ by dělila nulou: M nemá inverzní matici. Proto měřítko nikdy není 0.

obb-start = M umístila { $shape } do světa: měřítko, otočení, posunutí. S bodem { $point } provedeme opak, od konce.
obb-undo-t = T⁻¹ vrací posunutí: odečtěte polohu tvaru { $shape }.
obb-undo-r = R⁻¹ vrací otočení: otočte o stejný úhel na opačnou stranu.
obb-undo-s = S⁻¹ vrací měřítko: každou souřadnici jím vydělte.
obb-local = Jako jedna matice: M⁻¹ = S⁻¹R⁻¹T⁻¹. Násobí se jen { $point }; { $shape } si nechává své min a max.

obb-between-separated = mimo
obb-between-touching = na hraně
obb-between-overlapping = mezi
obb-x-separated = Porovnejte x s oběma konci. Leží mimo ně, a tím je zásah vyloučen.
obb-x-touching = Porovnejte x s oběma konci. Leží přesně na jednom, takže rozhodne y.
obb-x-overlapping = Porovnejte x s oběma konci. Leží mezi nimi, takže rozhodne y.
obb-end-separated = K zásahu musí být mezi konci obě souřadnice, takže bod leží mimo.
obb-end-touching = Žádná souřadnice není mimo a jedna je přesně na konci: bod se obdélníku dotýká.
obb-end-overlapping = Obě souřadnice leží mezi svými konci: bod je v obdélníku.

obb-naive-corners = Převeďte levý dolní a pravý horní vrchol obdélníku do světa.
obb-naive-box = Považujte je za vrcholy osově zarovnaného obdélníku, jako by se nic neotočilo.
obb-naive-false-hit = Naivní test hlásí zásah, ale bod leží mimo skutečný obdélník.
obb-naive-false-miss = Naivní test zásah nehlásí, ale bod ve skutečném obdélníku leží.
obb-naive-lucky = Zde naivní test náhodou odpovídá správně.
obb-really = Skutečně: { $verdict }
obb-naively = Naivní test: { $verdict }
obb-faulty-box = kde hledá chybný kód

mistake-inverse-in-same-order = Bere T⁻¹R⁻¹ jako inverzní matici
mistake-inverse-in-same-order-why = Inverzní matice k TR je R⁻¹T⁻¹: co se udělalo naposled, vrací se první. Opačné pořadí otočí bod kolem počátku světa, dokud je obdélník ještě mimo něj.
