test-circle-rect = Kruh a obdélník

circle-rect-start = Hledáme { $point }, bod tvaru { $rect } nejbližší středu kruhu { $circle }. Začněte přímo ve středu.
circle-rect-turn-back = Otočte obdélník i střed společně zpět, aby obdélník stál rovně. V tomto středu začíná { $point }.
circle-rect-raised = Souřadnice { $axis } středu je menší než min.{ $axis }, takže { $point } sklouzne na min.{ $axis }.
circle-rect-kept = Souřadnice { $axis } středu už leží mezi min.{ $axis } a max.{ $axis }, takže si ji { $point } ponechá.
circle-rect-lowered = Souřadnice { $axis } středu je větší než max.{ $axis }, takže { $point } sklouzne na max.{ $axis }.
circle-rect-distance = Nejblíž je { $region }. Změřte vzdálenost d od středu k nejbližšímu bodu.
circle-rect-no-distance = Nic se neořízlo. Střed je sám svým nejbližším bodem, takže d je nula.
circle-rect-separated = Kruh nedosáhne ani na nejbližší bod obdélníku: bez zásahu.
circle-rect-touching = Nejbližší bod leží přesně na okraji kruhu: dotýkají se.
circle-rect-overlapping = Nejbližší bod obdélníku je uvnitř kruhu: zásah.
circle-rect-inside = Střed je v obdélníku. Nula je menší než každý poloměr: zásah.

circle-rect-row-centre = střed
circle-rect-row-turned = střed otočený zpět
circle-rect-row-clamp = oříznutí { $axis }
circle-rect-axis = od středu k N
circle-rect-faulty-circle = chybný kruh
circle-rect-faulty-point = chybné N

region-top-left = levý horní vrchol
region-top = horní hrana
region-top-right = pravý horní vrchol
region-left = levá hrana
region-inside = uvnitř
region-right = pravá hrana
region-bottom-left = levý dolní vrchol
region-bottom = dolní hrana
region-bottom-right = pravý dolní vrchol
region-edge = hrana
region-corner = vrchol

mistake-starts-at-origin = Začíná s bodem N v (0; 0)
mistake-starts-at-origin-why = Souřadnice, kterou není třeba oříznout, se nikdy nenastaví a zůstane 0. Obě se nastaví jen ve čtyřech rohových oblastech. Začněte ve středu.
mistake-circle-as-box = Bere kruh jako jeho obálku
mistake-circle-as-box-why = Porovnání stínů na osách x a y testuje čtverec kolem kruhu. U hrany je to správně, ale u vrcholu čtverec zasáhne i tam, kde kruh mine.
mistake-radius-forgotten = Zapomíná na poloměr
mistake-radius-forgotten-why = Vzdálenost d je nulová, jen když střed leží v obdélníku, takže se testuje pouhý bod. Míček se do zdi zaboří do poloviny, než kód zásah zjistí. Porovnejte d s poloměrem r.
mistake-to-the-corners = Testuje jen vrcholy
mistake-to-the-corners-why = Vrchol je nejbližším bodem jen ve čtyřech z devíti oblastí. Kruh může protnout hranu uprostřed nebo ležet uvnitř obdélníku, a přitom na žádný vrchol nedosáhnout.
mistake-to-the-outline = Testuje jen obvod
mistake-to-the-outline-why = Obdélník je plný. Kruh, který leží celý uvnitř, nedosáhne na žádnou hranu a kód ho přehlédne. Oříznutí nechá takový střed na místě, takže d = 0.
