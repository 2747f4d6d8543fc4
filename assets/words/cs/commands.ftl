## Help

help-about = Pískoviště pro výuku detekce kolizí ve 2D. Bez příkazu otevře okno tam, kde jste skončili.
help-examples =
    Příklady:
      shadowgap open sat --page 2
      shadowgap open moje-lekce.toml --present
      shadowgap solve scena.toml --json
      shadowgap check moje-lekce.toml
      shadowgap export sat --out podklady.html
      shadowgap worksheet sat --out ukol.html --seed 7
      shadowgap code sat --out sat.py
      shadowgap starter sat --out sat.js
      shadowgap grade sat.js --watch

    Návratový kód je 0 při úspěchu (ať je výsledek jakýkoli), 1 při chybném vstupu, nezdařené operaci nebo nesplněné úloze a 2 při nesprávném použití.
help-open = Otevře lekci, soubor nebo odkaz v okně
help-licences = Vypíše licence písem obsažených v programu
help-list = Vypíše vestavěné lekce
help-solve = Pro každou dvojici tvarů ve scéně spočítá, zda koliduje
help-check = Najde problémy v souborech lekcí
help-describe = Vypíše, co lze v lekci použít: testy, pohledy, nastavení, chyby a údaje
help-argument-described = Lekce nebo soubor, pro test a údaje jedné strany. Bez nich všechny testy
help-argument-lesson = Id vestavěné lekce (viz „shadowgap list“), nebo soubor lekce či scény
help-argument-files = Soubory ke kontrole. Bez nich vestavěné lekce a překlady
help-option-lang = Jazyk, který se použije místo systémového
help-option-json = Vypíše JSON pro jiné programy
help-option-page = Strana, která se použije, počítáno od 1
help-option-present = Začne na celé obrazovce, pro projektor

## Failures

output-failed = Výstup se nepodařilo zapsat: { $cause }.
no-such-lesson = Vestavěná lekce ani soubor s tímto názvem neexistuje. { $advice }
no-such-page = Strana { $page } neexistuje. { $pages ->
        [0] Toto je scéna bez stran.
        [one] Lekce má jednu stranu.
        [few] Lekce má { $pages } strany.
       *[other] Lekce má { $pages } stran.
    }

## check

check-passed = { $name }: v pořádku
check-failed = { $count ->
        [one] Nalezen jeden problém.
        [few] Nalezeny { $count } problémy.
       *[other] Nalezeno { $count } problémů.
    }
check-message-missing = Zpráva `{ $id }` není přeložená.
check-message-stray = Zpráva `{ $id }` v angličtině neexistuje. Přejmenujte ji, nebo ji odstraňte.
check-message-arguments = Zpráva `{ $id }` musí zobrazovat tytéž argumenty jako anglická a žádné jiné. Má ({ $found }), anglická má ({ $expected }).
check-message-twice = Zpráva `{ $id }` je definována dvakrát. Jednu odstraňte.
check-message-invalid = Textem „{ $text }“ nezačíná platná zpráva Fluent.

## describe

describe-views = Pohledy:
describe-settings = Nastavení:
describe-mistakes = Chyby, pro hledání chyb a pasti:
describe-facts = Údaje, pro hodnoty v textu a pro úlohy, s hodnotami v této scéně:
describe-slider = { $name }: od { $min } do { $max }; výchozí je { $default }
describe-angle = { $name }: ve stupních; výchozí je { $default }
describe-choice = { $name }: { $options }; výchozí je { $default }
describe-value = { $value }
describe-choices = { $value } (jedno z: { $options })
describe-more-facts = Své údaje má i každý tvar, například `A.position`, `A.rotation`, `A.corners` a `A.matrix`. Jednu složku vektoru získáte přidáním `.x` nebo `.y`.
describe-facts-elsewhere = Údaje závisejí na scéně. Pro danou stranu je vypíše `shadowgap describe LESSON --page N`.

## solve: the shapes

solve-point = { $name } je bod { $at }.
solve-circle = { $name } je kruh se středem { $at } a poloměrem { $radius }.
solve-ellipse = { $name } je elipsa se středem { $at }.
solve-rect = { $name } je obdélník se středem { $at }.
solve-convex = { $name } je konvexní mnohoúhelník, který má { $count } { $count ->
        [few] vrcholy
       *[other] vrcholů
    }.
solve-concave = { $name } je nekonvexní mnohoúhelník, který má { $count } { $count ->
        [few] vrcholy
       *[other] vrcholů
    }.
solve-matrix = Matice z lokálních souřadnic do světových:{ $matrix }
solve-corners = Vrcholy ve světových souřadnicích: { $corners }
solve-part-of = Je to část připojená k tvaru { $parent }.

## solve: the answers

solve-no-pairs = Je tu jen jedno těleso, takže není co testovat.
solve-answers-only = Dvojic je { $pairs }, proto jsou uvedeny jen výsledky.
solve-pair-separated = Tvary { $a } a { $b } jsou oddělené.
solve-pair-touching = Tvary { $a } a { $b } se dotýkají.
solve-pair-overlapping = Tvary { $a } a { $b } se překrývají.
solve-hit-touching = Část { $a } se dotýká části { $b }.
solve-hit-overlapping = Část { $a } se překrývá s částí { $b }.
solve-distance = Nejkratší vzdálenost mezi nimi je { $distance }.
solve-push = Hloubka průniku je { $depth }. Nejkratší posunutí, po němž se jen dotýkají, posune tvar { $name } o { $push }.

## solve: the working

solve-test-centres = Test: porovnáme vzdálenost středů d se součtem poloměrů r.
solve-test-centres-point = Test: bod bereme jako kruh o poloměru 0 a porovnáme vzdálenost středů d se součtem poloměrů r.
solve-offset = Od středu ke středu vede vektor { $offset }, takže d = { $distance }.
solve-reach = r = { $first } + { $second } = { $reach }
solve-compare-reach = Porovnání d a r: { $comparison }
solve-compare-radius = Porovnání této vzdálenosti s poloměrem: { $comparison }
solve-test-nearest-centre = Test: najdeme bod tvaru { $other } nejbližší středu kruhu { $round } a jeho vzdálenost porovnáme s poloměrem.
solve-test-nearest-point = Test: najdeme bod tvaru { $other } nejbližší bodu { $round }.
solve-nearest-separated = Nejbližší bod tvaru { $other } je { $at }, ve vzdálenosti { $distance }.
solve-nearest-touching = Leží na obrysu tvaru { $other }, v bodě { $at }, takže vzdálenost je { $distance }.
solve-nearest-overlapping = Leží uvnitř tvaru { $other }. Nejbližší bod obrysu je { $at }, ve vzdálenosti { $distance }.
solve-test-sat = Test: separační osy. Porovnáme stíny na normále každé hrany, rovnoběžné přeskočíme.
solve-axis = Osa { $number }, normála hrany tvaru { $shape }, je { $axis }.
solve-shadows = Stín tvaru { $a } je { $first } a stín tvaru { $b } je { $second }: { $gap }.
solve-sat-separated = Jedna mezera stačí, takže test zde končí.
solve-sat-touching = Na žádné ose není mezera a na jedné se stíny právě dotýkají.
solve-sat-overlapping = Stíny se překrývají na každé ose.
solve-test-best-axis = Test: ze všech os vezmeme tu, na níž mají stíny největší mezeru nebo nejmenší překryv. Je to { $axis }.
solve-test-pieces = Test: každý nekonvexní tvar rozdělíme na konvexní díly a testujeme díl proti dílu.
solve-pieces = Tvar { $name } má { $count } { $count ->
        [one] díl
        [few] díly
       *[other] dílů
    }.
solve-pieces-separated = Všechny dvojice dílů jsou oddělené.
solve-pieces-touching = Díly se stýkají, ale jen na obrysech.
solve-pieces-overlapping = Díl jednoho tvaru zasahuje dovnitř druhého.
solve-test-parts = Test: každá část tělesa { $a } proti každé části tělesa { $b }, celkem { $count } { $count ->
        [few] dvojice
       *[other] dvojic
    }.
