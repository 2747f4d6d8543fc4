test-circle-polygon = Kruh a mnohoúhelník
view-corner-zones = Oblasti vrcholů

axis-corner = vrchol–střed
axis-corner-caption = Vlastní osa kruhu vede ke středu c od nejbližšího vrcholu v. Je to osa { $axis }.
axis-corner-parallel-caption = Přímka od nejbližšího vrcholu ke středu je totéž co osa { $twin }. Ta už je otestovaná.
axis-on-corner-caption = Střed leží přímo ve vrcholu, takže jako osa { $axis } poslouží kterýkoli směr.
axis-circle-caption = Promítněte střed c kruhu { $shape }. Jeho stín sahá o poloměr na každou stranu.
axis-outline-caption = Promítněte každý bod tvaru { $shape } (ve vzorci „v“). Stín sahá od nejmenší hodnoty po největší.

round-edges-fooled = Samotné hrany tvaru { $polygon } by tu daly falešný zásah.
round-faulty-corner = chybný kód: leží v kruhu?

mistake-edges-only = Vynechává osu kruhu
mistake-edges-only-why = Normály hran vidí mnohoúhelník, jako by se každá hrana odsunula o poloměr a rohy zůstaly ostré. Skutečná hranice je má zaoblené a mezi oběma leží falešné zásahy.
mistake-axis-from-middle = Míří ze středu mnohoúhelníku
mistake-axis-from-middle-why = Mezera u vrcholu leží mezi tímto vrcholem a kruhem. Přímka ze středu mnohoúhelníku míří jinam a úzkou mezeru může minout.
mistake-shadow-without-radius = Vynechává ze stínu poloměr
mistake-shadow-without-radius-why = Bez poloměru vrhá kruh stín jediného bodu. Kód pak zjišťuje jen to, zda je v mnohoúhelníku střed, a přehlédne každý zásah pouhým okrajem.
mistake-nearest-corner-decides = Nechává rozhodnout nejbližší vrchol
mistake-nearest-corner-decides-why = Kruh může protínat hranu nebo ležet hluboko uvnitř, a neobsahovat přitom žádný vrchol. Nejbližší vrchol jen dává další osu. Není-li mezera na žádné ose, jde o zásah.
