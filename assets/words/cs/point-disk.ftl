test-point-disk = Bod a kruh
view-usual = Se stíny
view-no-shadows = Bez stínů

point-disk-offset = Jděte ze středu { $disk } do { $point }: dx podél osy x, potom dy podél osy y.
point-disk-distance = Obě odvěsny tvoří pravoúhlý trojúhelník. Jeho přepona je vzdálenost d.
point-disk-separated = { $point } je od středu dál, než sahá poloměr: minutí.
point-disk-touching = { $point } je od středu přesně o poloměr, na okraji. To se počítá jako zásah.
point-disk-overlapping = { $point } je od středu blíž než o poloměr: zásah.

point-disk-row-offset = posun dx, dy
point-disk-axis = od středu k bodu
point-disk-faulty-rim = chybný okraj
radial-distance = vzdálenost d
radial-way-out = nejkratší cesta ven
radial-compare = d proti r

mistake-root-forgotten = Zapomíná na odmocninu
mistake-root-forgotten-why = Porovnává d² s r, takže testuje kruh o poloměru √r. Ten je pro r větší než 1 příliš malý a pro menší r příliš velký. Odmocněte, nebo umocněte obě strany.
