test-direction = Směry
view-by-ends = Z koncových bodů
view-directly = Přímo
view-under-scale = S měřítkem

setting-w = třetí složka w
setting-w-zero = 0
setting-w-one = 1

star-centre = Převeďte střed O do světa. Je to bod, takže jeho třetí složka je 1.
star-tip = Stejně převeďte do světa cíp { $tip }.
star-difference = Šipka k cípu { $tip } je cíp minus střed. Posunutí je v obou a vyruší se.
star-local = M je pro oba konce stejná, a tak odečtěte nejdřív, v souřadnicích hvězdy.
star-w-zero = Odečtou se i třetí složky: w = 1 − 1 = 0.
star-w-one = Třetí složky se mají vyrušit, ale tento kód píše w = 1 jako u bodu.
star-multiplied = Vynásobte maticí M. Posunutí v jejím posledním sloupci se násobí nulou a vypadne.
star-multiplied-by-one = Vynásobte maticí M. Posunutí v posledním sloupci se násobí jedničkou a přičte se k šipce.
star-fault-shows = S w = 1 se k oběma šipkám přičte posunutí.
star-fault-hidden = w = 1 je pořád chyba, ale bez posunutí se neprojeví.
star-struck = ◈  Zásah!

star-scaled = d míří k červenému cípu a v souřadnicích hvězdy má délku 1. Převeďte ho do světa.
star-unit = Otočení délku zachová, měřítko nemusí. Vydělte délkou a bude zase 1.
star-unit-circle = jednotková kružnice
star-local-normal = V souřadnicích hvězdy je normála n kolmá k hraně e. Je také Mn kolmá k Me?
star-angle = úhel mezi Mn a Me: { $angle }
star-normal-matrix = Vezměte L, levou horní část M. Normály potřebují transpozici její inverzní matice.
star-normal = Vynásobte a normalizujte. Tato normála je k hraně kolmá při každém měřítku.

mistake-w-is-one = Používá pro směr w = 1
mistake-w-is-one-why = S w = 1 se se směrem zachází jako s bodem, takže se k němu přičte posunutí. Samotné otočení a měřítko to skryjí, a proto se tato chyba drží i ve skutečném kódu.
mistake-normal-like-edge = Bere normálu jako běžný směr
mistake-normal-like-edge-why = Nerovnoměrné měřítko mění úhly. Hranu nakloní k jedné ose, a normála se tedy musí naklonit ke druhé: právě to dělá transponovaná inverzní matice.
