test-projection = Průmět
setting-axis-angle = úhel osy
setting-axis-length = délka n

projection-axis = Osa je pravítko procházející počátkem. Vektor n míří podél ní a má délku jedna.
projection-long-axis = Vektor n míří podél osy, ale nemá délku jedna.
projection-part-x = Jděte k { $shape } nejdřív ve směru x, pak y. Každá jednotka ve směru x posune váš stín po ose o n.x.
projection-part-y = Každá jednotka ve směru y posune váš stín po ose o n.y.
projection-position = Obě části dají dohromady skalární součin: místo na ose, kam { $shape } dopadne.
projection-not-unit = Kód počítá s jednotkovým n. Toto n má délku { $length }, takže každý výsledek je { $length }× skutečná poloha.

projection-corner = vrchol { $corner }
projection-corner-caption = Skalární součin říká, kam dopadne vrchol { $corner }.
projection-first = Zatím je { $corner } nejmenší i největší.
projection-new-min = Vrchol { $corner } dopadá níž než všechny před ním. Je to nové minimum.
projection-new-max = Vrchol { $corner } dopadá výš než všechny před ním. Je to nové maximum.
projection-inside = Vrchol { $corner } dopadá do dosavadního stínu a nic nemění.
projection-done = To byl poslední vrchol. Stín tvaru { $shape } sahá od nejmenšího skalárního součinu po největší.

projection-row-axis = osa n
projection-row-shadow = stín

mistake-max-starts-at-zero = Začíná s maximem 0
mistake-max-starts-at-zero-why = Skalární součiny mohou být záporné. Jsou-li záporné všechny, žádný nulu nenahradí a stín se protáhne až k počátku, přes každou mezeru po cestě. Začněte od −∞, nebo od prvního vrcholu.
