yes = Ano
no = Ne
working = Výpočet
step-not-needed = Test by skončil už v kroku { $step }.
your-answer = vaše odpověď

## Faulty code beside the right code

faulty-mark = chybný kód
faulty-agrees = Chybný kód souhlasí: { $value }
faulty-also-hits = Chybný kód také hlásí zásah
faulty-is-wrong = ✗ Chybný kód: { $value }
fault-false-hit = falešné zásahy
fault-false-miss = přehlédnuté zásahy
fault-wrong-value = chybné výsledky

## Any shapes

test-plain = Jen výsledek
plain-pair = Stíny padají na osy x a y. Výsledek plyne ze samotných tvarů.
plain-alone = K výsledku jsou potřeba dva tvary.
plain-distance = vzdálenost

## What `check` finds in a lesson

audit-unknown-test = Test „{ $name }“ neexistuje. { $advice }
audit-unfit-test = Test „{ $name }“ se na tuto dvojici tvarů nehodí. Změňte `pair`, nebo zvolte některý z těchto: { $known }.
audit-unknown-view = Tento test nemá pohled „{ $name }“. { $advice }
audit-unknown-setting = Tento test nemá nastavení „{ $name }“. { $advice }
audit-setting-range = { PLATFORM() ->
    [browser] Nastavení „{ $name }“ má hodnotu, kterou jeho ovladač nedovoluje. Nastavte ji ovladačem v okně.
   *[desktop] Nastavení „{ $name }“ má hodnotu, kterou jeho ovladač nedovoluje. Rozsah vypíše `shadowgap describe`.
}
audit-unknown-mistake = Tento test nemá chybu „{ $name }“. { $advice }
audit-mistake-not-in-view = Chyba „{ $name }“ je v kódu, který tento pohled neukazuje. Dejte straně jiný `view`.
audit-unknown-fact = { PLATFORM() ->
    [browser] Tato strana nemá údaj „{ $name }“. { $advice }
   *[desktop] Tato strana nemá údaj „{ $name }“. { $advice } Údaje strany vypíše `shadowgap describe FILE --page N`.
}
audit-bad-comparison = Podmínka porovnává „{ $name }“ s něčím jiného druhu. Použijte číslo, jiný údaj nebo jednu z jeho možností.
audit-starts-solved = Studenti by neměli co dělat: úloha je vyřešená hned po otevření strany. Přesuňte tvary jinam pomocí `set` této strany.
audit-solution-fails = Rozmístění v `solution` úlohu neřeší. Najděte v okně takové, které ji řeší, a opište jeho čísla.
audit-wrong-solution = `solution` není správná odpověď pro tuto stranu. Napište `solution = { $value }`.
audit-wrong-kind = Údaj „{ $name }“ se k tomuto druhu úlohy nehodí. `predict` se ptá na jednu z možností nebo na místo, `compute` na číslo nebo vektor.
audit-answer-on-show = Text, otázka nebo nápověda ukazuje „{ $name }“, což je odpověď. Přesuňte ji do `worked`.
audit-bad-trap = { PLATFORM() ->
    [browser] Past { $trap } uvádí údaj nebo chybu, které tato strana nemá.
   *[desktop] Past { $trap } uvádí údaj nebo chybu, které tato strana nemá. Vypíše je `shadowgap describe FILE --page N`.
}
audit-no-fresh-problem = Žádné nové zadání nesplňuje podmínky v `require`. Některou vypusťte, nebo rozšiřte rozsahy ve `vary`.
