test-point-disk = Bod a kruh
view-usual = Se stíny
view-no-shadows = Bez stínů

point-disk-offset = Jděte ze středu { $disk } do { $point }: dx podél osy x, potom dy podél osy y.
point-disk-distance = Obě odvěsny tvoří pravoúhlý trojúhelník. Jeho přepona je vzdálenost d.
point-disk-separated = Vzdálenost bodu { $point } od středu je větší než poloměr: bez zásahu.
point-disk-touching = Vzdálenost je rovna poloměru, bod { $point } leží na okraji. To se počítá jako zásah.
point-disk-overlapping = Vzdálenost bodu { $point } od středu je menší než poloměr: zásah.

point-disk-row-offset = rozdíl dx, dy
point-disk-axis = od středu k bodu
point-disk-faulty-rim = chybný okraj
radial-distance = vzdálenost d
radial-way-out = nejkratší cesta ven
radial-compare = porovnání d a r

mistake-root-forgotten = Zapomíná na odmocninu
mistake-root-forgotten-why = Porovnává d² s r, takže testuje kruh o poloměru √r. Ten je pro r větší než 1 příliš malý a pro menší r příliš velký. Odmocněte, nebo umocněte obě strany.
