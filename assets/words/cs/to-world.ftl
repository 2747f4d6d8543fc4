test-to-world = Z lokálních souřadnic do světa
view-three-matrices = S, R, T
view-two-matrices = R, T
view-any-order = Libovolné pořadí

setting-product = součin
setting-product-trs = TRS
setting-product-tsr = TSR
setting-product-rts = RTS
setting-product-rst = RST
setting-product-str = STR
setting-product-srt = SRT

world-column = Začněte ve vlastních souřadnicích tvaru. Zapište { $corner } jako sloupec s jedničkou pod x a y.
world-scale = S násobí x číslem { $x } a y číslem { $y }. Počátek zůstává na místě.
world-rotate = R otočí všechno kolem počátku o { $angle }.
world-translate = T přičte { $by }: její poslední sloupec se násobí jedničkou.
world-product = Jediná matice { $product } přenese { $corner } celou cestu naráz.

world-row-start = lokálně
world-row-after-s = po měřítku
world-row-after-r = po otočení
world-row-after-t = po posunutí
world-resized = Zde měřítko mění velikost tvaru ještě před prvním krokem. V další lekci dostane vlastní matici S.
world-same = = Stejný výsledek
world-different = ≠ Různé výsledky

mistake-translate-first = Nejdřív posouvá, pak otáčí
mistake-translate-first-why = R otáčí kolem počátku světa. Tvar, který už byl odsunut, kolem tohoto počátku obíhá, místo aby se otočil na místě.
mistake-sines-of-one-sign = Dává oběma sinům stejné znaménko
mistake-sines-of-one-sign-why = Otočení naklání osu x směrem k ose y, ale osu y směrem od osy x: proto to minus. Bez něj se každá osa otáčí na jinou stranu. Tvar se zkosí: při 45° se zploští do úsečky a při 90° je zrcadlově převrácený.
