# Příkazy starter a grade.

help-starter = Vytvoří kostru funkce, kterou doplníte
help-grade = Otestuje váš vlastní kolizní kód a ukáže, kde chybuje
help-argument-task = Identifikátor úlohy, například sat
help-argument-programs = Programy v Pythonu (.py), C# (.cs) nebo JavaScriptu (.js), případně složky s nimi. Běží s vašimi oprávněními
help-option-out-starter = Nový soubor. Jazyk určuje přípona: .py, .cs, .js nebo .cpp
help-option-task = Hodnotit jen tyto úlohy, například sat,push-out. Chybějící funkce pak znamená neúspěch
help-option-csv = Uložit výsledky pro tabulkový procesor. Bez cesty se vypíšou
help-option-watch = Hodnotit znovu po každém uložení souboru
help-option-run = Příkaz, který spustí program v libovolném jiném jazyce; {"{"}file{"}"} v něm zastupuje soubor

no-such-task = Úloha { $task } neexistuje. { $advice }
starter-exists = Soubor { $file } už existuje a zůstal beze změny. Zvolte jiný název.
starter-next = Doplňte funkci a pak ji zkontrolujte příkazem:
starter-vectors-cpp = Vector má .x, .y a obvyklé operátory. Osa y míří nahoru.
starter-rest-cpp = Zbytek komunikuje s programem Shadowgap a není třeba ho měnit. Svou funkci zkontrolujete příkazem:

grade-printed = V tomto případě program vypsal:
grade-open = Tento případ si odkrokujete příkazem:
grade-watching = Čeká se na další uložení. Ukončíte klávesami Ctrl+C.
grade-tasks-failed = Nesplněné úlohy: { $failed } z { $of }.
grade-files-failed = Soubory, které neprošly: { $failed } z { $of }. Případ, ve kterém soubor selhává, uvidíte, když ho ohodnotíte samostatně.
grade-skipped = Vynechané soubory, které nejsou zdrojovým kódem: { $count }, první z nich je { $first }
grade-helper = Soubor { $file } nemá vlastní řádek: je pomocný a importuje ho jiný soubor.
grade-no-files = Není tu žádný zdrojový kód k hodnocení.
grade-unknown-ending = Přímo lze spustit jen soubory .py, .cs a .js. Pro jiný jazyk přidejte --run PŘÍKAZ.
grade-run-needs-file = Je-li souborů více, musí příkaz za --run obsahovat {"{"}file{"}"}, kam se každý dosadí.
grade-two-formats = JSON a CSV nelze vypsat zároveň. Uveďte za --csv cestu.

csv-separator = ;
csv-file = Soubor
csv-passed = Splněné úlohy
csv-notes = Poznámky
