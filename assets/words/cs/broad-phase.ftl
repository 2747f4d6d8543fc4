test-broad-phase = Široká fáze
test-race = Srovnání metod široké fáze
setting-method = metoda
setting-method-all = Všechny dvojice
setting-method-sweep = Zametání
setting-method-grid = Mřížka
setting-cell-size = buňka
setting-count = tělesa
setting-seed = rozložení

broad-title = Testy obálek
broad-title-found = Testy obálek a co najdou
broad-badge = Testy obálek: { $tests }
broad-row-candidates = Kolidující obálky
broad-row-collisions = Kolidující tvary
broad-collision = kolize
broad-false-alarm = planý poplach

broad-apart = Test { $number }: mezi obálkami těles { $a } a { $b } je mezera. Dvojici vyřaďte.
broad-meet = Test { $number }: obálky těles { $a } a { $b } se překrývají na obou osách. Dvojici ponechte.
broad-finished = Do úzké fáze, která testuje tvary, jdou jen dvojice, jejichž obálky se překrývají.
broad-sorted = Seřaďte obálky podle levých konců jejich stínů na ose x.
broad-sorted-formula = podle min x:  { $order }
broad-reached = Přímka došla k tělesu { $body }. Otestujte ho s každou obálkou, kterou přímka ještě protíná.
broad-reached-alone = Přímka došla k tělesu { $body } a žádnou dřívější obálku neprotíná. Není co testovat.
broad-reached-formula = otevřené, s max x ≥ { $x }:  { $others }
broad-filed = Zapište { $body } do buněk pod jeho obálkou. Otestujte ho se vším, co tam už je.
broad-filed-alone = Zapište { $body } do buněk pod jeho obálkou. Byly prázdné, takže není co testovat.
broad-filed-formula =
    buňka = floor(poloha / { $side }); buněk pod { $body }: { $cells }

    už tam je:  { $others }

race-bodies = tělesa
race-boxes = Každé z n těles uzavřete do obálky. Překrývat se mohou kterékoli dvě.
race-all = Těleso { $a } se testuje se vším, a stejně tak každé další.
race-sweep = Zametání testuje { $a } jen s osvětleným pásem: s tělesy, jejichž stíny na ose x se překrývají s jeho stínem.
race-grid = Mřížka testuje { $a } jen s tělesy v osvětlených buňkách.
race-narrow = Úzká fáze otestuje zbylé tvary. Každá metoda skončí se stejnými [kolizemi](overlap).
race-broad-formula = testy obálek: { $tests }   →   kolidující dvojice obálek: { $pairs }
race-narrow-formula = testy tvarů: { $tests }   →   kolidující dvojice tvarů: { $pairs }
race-counted = Jen spočteno vzorcem, neprovedeno.
