boxes-holds = { $task } Toto porovnání platí. „if“ v kódu se ptá na opak, a tak se pokračuje.
boxes-level = { $task } Souřadnice se rovnají, takže porovnání ještě platí.
boxes-all-hold = { $task } Platí všechna čtyři porovnání: test hlásí zásah.
boxes-fails = { $task } Je tu mezera a právě tu hledá „if“ v kódu. Test končí: bez zásahu.
boxes-fails-too = { $task } I tady je mezera.

boxes-comparisons = Porovnání
boxes-result-overlapping = platí
boxes-result-touching = platí rovnost
boxes-result-separated = neplatí, chybí { $size }
boxes-not-needed = není třeba
boxes-option = ({ $number }) { $rule }
boxes-option-none = žádné
boxes-false-hit = Falešný zásah: obálka pokrývá i prázdné místo kolem svého tvaru.

test-aabb = Dva obdélníky (AABB)
view-min-max = Min a max
view-corner-and-size = Roh a rozměry

boxes-left = Porovnejte levou hranu { $one } s pravou hranou { $other }.
boxes-bottom = Porovnejte dolní hranu { $one } s horní hranou { $other }.
boxes-top = Porovnejte horní hranu { $one } s dolní hranou { $other }.
boxes-same-as = { $screen } ?  [Tedy](muted) { $corners } ?
boxes-badge-boxes = Obálky: { $verdict }
boxes-badge-shapes = Tvary: { $verdict }
boxes-believed = chybné { $shape }
boxes-faulty-ends = konce stínů { $shape }

mistake-corner-as-centre = Čte roh jako střed
mistake-corner-as-centre-why = Kód posune každý obdélník zpět o polovinu jeho rozměrů. Stejně velké obdélníky se posunou stejně, což chybu skryje. Různě velké ne.
mistake-corners-only = Hledá jen vrchol uvnitř
mistake-corners-only-why = Vrchol uvnitř druhého obdélníku zásah dokazuje, ale zásah ho nepotřebuje. Dva obdélníky se mohou křížit jako znaménko plus a všech osm vrcholů je venku.
mistake-or-for-and = Má „nebo“ tam, kam patří „a“
mistake-or-for-and-why = Stíny, které se potkají na jedné ose, nic nedokazují: obdélníky mohou jen ležet ve stejné řadě nebo ve stejném sloupci. K zásahu se musí potkat na ose x i na ose y.
mistake-end-inside = Hledá konec v druhém stínu
mistake-end-inside-why = Kód se ptá, zda některý konec stínu druhého obdélníku leží ve stínu prvního. Dlouhý stín ale může krátký celý zakrýt a mít oba konce venku. Porovnejte raději každé min s protilehlým max.

test-point-box = Bod a obdélník

point-box-left = Porovnejte { $point } s levou hranou.
point-box-right = Porovnejte { $point } s pravou hranou.
point-box-bottom = Porovnejte { $point } s dolní hranou.
point-box-top = Porovnejte { $point } s horní hranou.
point-box-badge-box = Obálka: { $verdict }
point-box-badge-shape = Tvar: { $verdict }
point-box-faulty-limit = chybná mez pro y

mistake-x-for-y = Má x tam, kam patří y
mistake-x-for-y-why = Poslední porovnání vzniklo zkopírováním druhého a jedno x v něm zůstalo. Mezí pro y je tak max.x. Obdélník, jehož max má stejné x a y, chybu skryje.
