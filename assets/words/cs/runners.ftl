# Čtení a spouštění studentova programu.

source-missing = Takový soubor neexistuje.
source-unreadable = Soubor se nepodařilo přečíst: { $cause }.
source-not-text = Toto není textový soubor se zdrojovým kódem.
source-too-large = Soubor je větší než 1 MB, a to je na zdrojový kód příliš.
runner-not-started = Program se nepodařilo spustit: { $cause }.
runner-no-python = Python 3.8 ani novější se nepodařilo najít. Nainstalujte ho z python.org a zkuste to znovu. Pro JavaScript není třeba nic instalovat.
runner-no-dotnet = Sadu .NET SDK verze 6 ani novější se nepodařilo najít. Nainstalujte ji z dot.net a zkuste to znovu. Pro JavaScript není třeba nic instalovat.
runner-not-built-in = Tato kopie programu Shadowgap sama jazyk { $language } spustit neumí. Spusťte svůj program příkazem `shadowgap grade --run PŘÍKAZ`.
