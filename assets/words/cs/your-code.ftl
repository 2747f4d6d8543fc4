code-not-read = Váš kód se nepodařilo načíst z { $place }. { $cause }
code-not-saved = Váš kód nelze uložit do { $place }. Než toto okno zavřete, zkopírujte si ho jinam. { $cause }
code-damaged = Váš uložený kód byl poškozený a nešel načíst. Zůstal zachován jako { $place }.
code-newer = Váš kód uložil novější Shadowgap a tento ho neumí načíst. Zůstal zachován jako { $place }.
code-changed-elsewhere = Tento kód se změnil i v jiném okně. Obě verze jsou zachovány: druhou najdete pod ↶ nad editorem.
code-start-again = Začít znovu
code-bring-back = Vrátit můj kód
code-earlier = Dřívější verze
code-earlier-version = Verze { $number }, { $lines ->
        [one] { $lines } řádek
        [few] { $lines } řádky
       *[other] { $lines } řádků
    }
clear-code-warning = Máte tu také vlastní kód. Má se smazat i ten? Soubory, které upravujete jinde, zůstanou tak jako tak.
clear-keeping-code = Smazat, ale kód ponechat
clear-with-code = Smazat i můj kód

your-code = Váš kód
code-task = Napište funkci
code-task-passed = Splněno
code-how = **Spustit** ukáže při tažení vaši odpověď vedle správné. **Ověřit** vyzkouší tisíce případů. Kód se při psaní průběžně ukládá.
code-open-editor = Otevřít editor
export-task = Napište kód
export-task-how = První příkaz vytvoří kostru k doplnění, druhý váš soubor ověří.
audit-unknown-task = Programovací úloha „{ $name }“ neexistuje. { $advice }
audit-task-test = Úloha „{ $name }“ potřebuje stranu, která má test = "{ $test }".
audit-task-shapes = Tyto tvary neodpovídají funkci z úlohy „{ $name }“: { $outline }. Mnohoúhelníky musí být konvexní a obdélníky osově zarovnané.

code-own-editor = Vlastní editor
code-create-file = Uložit do souboru a sledovat ho…
code-pick-file = Sledovat existující soubor…
code-watching = Soubor upravujte ve svém editoru. Jakmile ho jednou spustíte nebo ověříte, spustí se po každém uložení znovu.
code-stop-watching = Přestat sledovat
copy-path = Kopírovat cestu
code-reading-file = Soubor se načítá…
code-unknown-ending = Vyberte soubor s příponou .js, .py nebo .cs.
code-file-exists = Soubor { $file } už existuje, a tak se sleduje beze změny.

code-run = Spustit
code-check = Ověřit
code-starting = Spouští se { $language }…
code-checking = Ověřuje se…
code-your-answer = Vaše odpověď
code-true-answer = Správná odpověď
code-not-run = Zatím nespuštěno
code-no-answer = Bez odpovědi
code-error = chyba
code-unfit-shapes = Na tyto tvary se úloha nevztahuje: mnohoúhelník musí být konvexní, kruh kulatý a obdélník osově zarovnaný. Vraťte poslední změnu.
code-badge = Váš kód: { $value }
code-mark-yours = vaše
code-mark-true = správně
code-shading-underway = Tvar { $shape } se zkouší na všech místech obrázku…
code-shading-blank = Není co vybarvit: ať je tvar { $shape } na obrázku kdekoli, kód odpoví správně. Ověření zkouší i jiné tvary.
code-use-javascript = Psát v JavaScriptu, který nic dalšího nepotřebuje
code-before-change = Před poslední změnou
code-step-through = Projít chybný případ po krocích
code-case-not-drawn = Čísla tohoto případu se do obrázku přenést nedají, proto ukazuje jiné tvary.
code-leave-case = Zpět k mým tvarům
code-printed = Výpis
