problem-at-line = { $file }:{ $line }: { $cause }
problem-in-file = { $file }: { $cause }

## The file as a whole

file-not-found = Takový soubor neexistuje. Zkontrolujte název a složku.
file-is-folder = Toto je složka. Uveďte některý soubor v ní.
file-unreadable = Soubor nelze přečíst: { $cause }.
file-not-utf8 = Soubor není text v UTF-8. Uložte ho znovu v kódování UTF-8.
file-not-a-lesson = Toto není soubor s lekcí. Lekce je textový soubor s příponou `.toml`, který začíná řádkem `format = { $format }`.
file-too-large = Soubor překračuje limit { $most } bajtů. Rozdělte ho na několik menších.
file-too-deep = Závorky nebo klíče s tečkami jsou vnořené hlouběji, než dovoluje limit { $most }. Hledejte neuzavřenou závorku.
file-too-many = `{ $key }` má více položek, než dovoluje limit { $most }. Některé odeberte, nebo lekci rozdělte.
format-missing = Chybí klíč `format`. Na první řádek napište `format = { $format }`.
format-invalid = `format` musí být celé číslo bez uvozovek. Napište `format = { $format }`.
format-newer = Soubor má formát { $found }, ale tento Shadowgap čte nejvýše formát { $format }. Nainstalujte novější Shadowgap.

## TOML

file-syntax = „{ $text }“ není platný TOML ({ $cause }). { $fix }
syntax-duplicate = Každý klíč uveďte jen jednou. Každý tvar začněte řádkem `[[shape]]` a každou stranu řádkem `[[page]]`.
syntax-fence = Odstraňte řádky se zpětnými apostrofy nad textem a pod ním. Dostaly se sem při kopírování.
syntax-curly-quotes = Použijte rovné uvozovky: `"text"`.
syntax-backslash = Zpětné lomítko pište dvakrát: `\\`.
syntax-odd-space = Na řádku je neobvyklá mezera nebo konec řádku. Napište ho znovu s obyčejnými mezerami.
syntax-quote-key = Pište řádek jako `klic = hodnota`. Klíč s jinými písmeny než A až Z, třeba s háčky a čárkami, potřebuje uvozovky.
syntax-quote-text = Text dejte do uvozovek: `"text"`. Bez nich se píše jen `true` a `false`, malými písmeny.
syntax-plain-number = Čísla pište jako `-0.5`: obyčejné číslice, desetinná tečka s číslicí po obou stranách, spojovník místo minusu a žádná jednotka.
syntax-decimal-comma = V souboru se místo desetinné čárky píše tečka a čísla se oddělují čárkou: `[3.6, 1.6]`.
syntax-square-brackets = Použijte hranaté závorky: `[1, 2]`.
syntax-general = Každý řádek pište jako `klic = hodnota` a čísla jako `-0.5`. Zkontrolujte uvozovky, čárky a závorky zde a těsně nad tímto místem.

## Keys and names

unknown-key = Klíč `{ $key }` sem nepatří. { $advice }
unknown-choice = `{ $key }` nemůže být „{ $word }“. { $advice }
unknown-shape = Žádný zdejší tvar se nejmenuje „{ $name }“. { $advice }
unknown-parent = Žádný tvar nad tímto se nejmenuje „{ $name }“ a rodič musí stát před svými částmi. { $advice }
unknown-language = `{ $code }` není kód jazyka. { $advice }
advice-did-you-mean = Nemysleli jste `{ $word }`?
advice-choices = Na výběr je: { $choices }.
advice-no-choices = Není z čeho vybírat.
advice-check-spelling = Zkontrolujte, zda nejde o překlep.
advice-language-codes = Použijte kód jako `en`, `cs` nebo `ja`.
advice-move-to-top = Přesuňte ho na začátek souboru, nad první řádek v hranatých závorkách.
advice-move-to-page = Přesuňte ho přímo pod řádek `[[page]]`.
advice-move-up = Přesuňte ho na začátek souboru, nebo přímo pod řádek `[[page]]`.
missing-key = Chybí klíč `{ $key }`. Přidejte řádek jako `{ $example }`.
missing-kind = Chybí klíč `kind`. Přidejte ho s jednou z těchto hodnot v uvozovkách: { $kinds }.
key-of-other-kind = `{ $key }` nepatří k druhu `{ $kind }`. Odstraňte ho, nebo napište `kind = "{ $owner }"`.
name-empty = Název nesmí být prázdný. Zadejte alespoň jeden znak.
name-too-long = Název „{ $name }“ překračuje limit { $most } znaků. Zkraťte ho.
name-unclean = Název „{ $name }“ má na kraji mezeru nebo obsahuje konec řádku či samostatné diakritické znaménko. Napište ho znovu.
name-taken = Dva tvary se jmenují „{ $name }“. Jeden přejmenujte.
name-reserved = Název „{ $name }“ je vyhrazený. Zvolte jiný.

## Values

expected-table = `{ $key }` musí obsahovat vlastní klíče. Dejte je pod záhlaví v hranatých závorkách, nebo do složených závorek.
expected-number = `{ $key }` zde potřebuje číslo, například `1.5`, bez uvozovek a závorek.
expected-count = `{ $key }` musí být celé číslo od 1 výše, bez uvozovek.
expected-vector = `{ $key }` potřebuje dvě čísla v hranatých závorkách, například `[1.5, 2]`. V souboru se píše desetinná tečka, ne čárka.
expected-vertices = `{ $key }` musí být seznam bodů, například `[[0, 0], [2, 0], [0, 2]]`.
expected-flag = `{ $key }` musí být `true` nebo `false`, bez uvozovek.
expected-string = `{ $key }` zde potřebuje text v uvozovkách.
expected-text = `{ $key }` musí být text v uvozovkách, nebo jeden text pro každý jazyk, například `{ $key }.cs = "…"`.
expected-pair = `{ $key }` musí uvádět dva tvary, například `["A", "B"]`.
expected-step = `{ $key }` musí být celé číslo od 1 výše, nebo `"last"`.
expected-frame = `{ $key }` musí být roh s nejmenším x a y a pak roh s největším, například `[[-1, -1], [9, 9]]`.
expected-range = `{ $key }` musí být nejmenší hodnota, největší hodnota a kladný krok, například `[-3, 3, 0.5]`.
expected-answer = `{ $key }` musí být číslo, dvě čísla v hranatých závorkách, nebo slovo v uvozovkách.
number-not-finite = `{ $key }` nemůže obsahovat `nan` ani `inf`. Použijte obyčejné číslo.
number-too-large = `{ $key }` obsahuje číslo za limitem ±{ $most }. Použijte menší čísla.

## Shapes and scenes

scene-no-shapes = Scéna potřebuje alespoň jeden tvar. V souboru každý začíná řádkem `[[shape]]`.
scene-too-many-shapes = Scéna pojme nejvýše { $most } tvarů. Některé odeberte.
scene-pair-missing = Jeden tvar z testované dvojice ve scéně není. Zvolte dvojici znovu.
shape-not-positive = `{ $key }` musí být větší než 0. Chcete-li tvar zrcadlit, dejte mu záporné `scale`.
shape-no-area = Vrcholy neohraničují žádnou plochu. Mnohoúhelník potřebuje alespoň tři, které neleží na jedné přímce.
shape-edges-cross = Hrana z vrcholu { $first } a hrana z vrcholu { $second } se kříží nebo dotýkají v bodě { $at }. Uveďte vrcholy po řadě podél obrysu.
shape-touches-itself = Obrys se v bodě { $at } dotýká sám sebe. Mnohoúhelník nemůže mít otvor ani zářez, který k otvoru vede. Takový tvar složte z několika částí.
shape-has-hole = Mnohoúhelník má otvor a otvory nejsou podporovány. Složte tvar z několika částí, nebo zadejte jen vnější obrys.
shape-several-outlines = Je tu více obrysů (celkem { $count }), ale mnohoúhelník má jen jeden. Z každého vytvořte samostatný tvar.
shape-too-many-vertices = Mnohoúhelník má více vrcholů, než dovoluje limit { $most }. Zjednodušte jeho obrys.
shape-too-small = Tvar „{ $name }“ je tenčí než limit { $least }. Zvětšete jeho velikost nebo měřítko.
shape-too-far = Tvar „{ $name }“ sahá za limit ±{ $most }. Přesuňte ho blíž k počátku, nebo ho zmenšete.
scale-zero = Měřítko tvaru „{ $name }“ je nulové nebo téměř nulové. Tvar se tím zploští a k jeho matici neexistuje inverzní. Měřítko se musí od nuly lišit alespoň o { $least }.
parent-not-earlier = Rodič tvaru „{ $name }“ musí stát před ním. Změňte pořadí tvarů.
parent-too-deep = Tvar „{ $name }“ má nad sebou více než { $most } úrovní rodičů. Připojte ho blíž ke kořeni.

## Pages and exercises

set-pose-at-top = Na začátku souboru přijímá `set` jen nastavení. Polohu tvaru „{ $key }“ uveďte v jeho `[[shape]]`.
set-shape-needs-key = Uveďte, které z čísel tvaru se má změnit, například `{ $key }.position = [1, 2]`.
set-twice = `{ $key }` mění číslo, které už je zde nastavené. Ponechte jen jedno z obou.
vary-position = Místo `{ $key }` obměňujte `x` a `y` každé zvlášť.
exercise-only-one = Strana má jedinou úlohu. Pište `[page.exercise]` s jednoduchými závorkami a další úloze dejte vlastní stranu.
exercise-id-taken = Id „{ $id }“ už má úloha na řádku { $line }. Této dejte jiné.
exercise-no-goal = Úloha nemá cíl. Přidejte řádek jako `goal = ["verdict = touching"]`.
trap-needs-one-source = Past potřebuje buď `fact`, nebo `mistake`. Uveďte právě jedno z nich.
condition-malformed = „{ $text }“ není podmínka. Napište údaj, jeden ze znaků `< <= = != >= >` a hodnotu, například `gap > 0.5`.
text-swallowed-backslash = V „{ $word }“ se zpětné lomítko a písmeno za ním čtou jako jeden neviditelný znak. LaTeX se tu nesází: napište přímo symbol, třeba θ, nebo lomítko zdvojte, má-li být vidět.
text-too-many-numbers = Hodnoty vložené do jednoho textu překračují limit { $most } čísel, proto se ty další vynechají. Některé odstraňte.

## Typed values

typed-nothing = Zadejte číslo.
typed-not-number = „{ $text }“ není číslo. Zadejte například −1,5.
typed-too-large = Toto číslo je příliš velké.
typed-ambiguous-number = „{ $text }“ lze číst dvěma způsoby. Zadejte { $small }, nebo { $large }.
typed-not-vector = Zadejte dvě čísla, nejprve x a pak y, například (1,5; −2).
typed-ambiguous-vector = V „{ $text }“ není jasné, která čárka odděluje x od y. Dejte mezi ně středník.

## Translations

text-untranslated = `{ $key }` nemá překlad do: { $codes }.

## Pasted vertices

paste-too-few = Mnohoúhelník potřebuje alespoň tři body a v tomto textu je jejich počet { $count }. Vložte seznam jako (0, 0), (4, 0), (0, 3).
paste-not-a-point = „{ $text }“ není bod. Každý vrchol zadejte jako dvě obyčejná čísla, nejprve x a pak y.
paste-stray-point = Není jasné, zda „{ $text }“ patří do seznamu. Vložte jen seznam vrcholů.
paste-curves = Cesta obsahuje křivky, ale mnohoúhelník má jen rovné hrany. Převeďte křivky ve svém editoru na úsečky.
paste-odd-count = Seznam má { $count } { $count ->
        [one] číslo
        [few] čísla
       *[other] čísel
    }, takže jedno x nemá své y. Hledejte chybějící číslo.
paste-too-many-columns = Řádky mají více než dvě čísla. Vložte jen sloupce x a y, nebo přidejte řádek záhlaví, který je pojmenuje x a y.
paste-ambiguous-commas = V „{ $text }“ může být čárka desetinná, nebo může oddělovat x od y. Dejte každý bod do závorek nebo na vlastní řádek.

## Saving

write-would-break = Změna nebyla provedena, protože zbytek lekce by už nešel načíst. { $cause }
write-shape-needed = Tvar „{ $name }“ zůstává, protože s ním pohybuje úloha nebo hledání chyby na této stránce. Chcete-li ho smazat, odeberte ho nejdřív v textovém editoru ze `solution` a `vary`.
write-would-differ = Změna nebyla provedena, protože soubor by se zpět nenačetl stejně. Proveďte ji v textovém editoru, nebo scénu uložte do nového souboru.
