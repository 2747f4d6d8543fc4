test-frames = Snímek po snímku
test-slabs = Paprsek a obdélník
test-swept-circle = Kruh v pohybu
test-moving-sat = SAT v pohybu
setting-shell-speed = rychlost
setting-frame-rate = snímků/s

## Frame by frame

frames-title = Snímky
frames-row = snímek { $frame }
frames-axis = směr letu
frames-hop = skok { $length }
frames-hop-formula = skok = ‖m‖ = rychlost / snímková frekvence = { $speed } / { $rate } = { $length }
frames-first = Snímek 0: otestujte { $a } proti { $b } tam, kde začíná.
frames-next = Snímek { $frame }: posuňte { $a } o jeden skok a otestujte znovu.
frames-seen = Snímek { $frame }: { $a } zasáhne { $b } a hra to zjistí.
frames-tunnelled = Každý snímek hlásil „oddělené“, a přesto tvar { $a } mezi dvěma z nich prošel skrz { $b }.
frames-missed = Každý snímek hlásil „oddělené“ a tvary { $a } a { $b } se nepotkaly ani mezi nimi.
frames-unseen = přehlédnutý zásah
frames-badge-seen = Zásah ve snímku { $frame }
frames-badge-tunnelled = ✗ Průlet skrz
frames-badge-missed = Opravdu bez zásahu

## All swept tests

swept-row-motion = pohyb m
swept-row-impact = čas nárazu
swept-none = žádný
swept-badge-hit = Zásah v čase t = { $time }
swept-badge-miss = V tomto snímku bez zásahu
swept-miss = Mezi t = 0 a t = 1 nic nestojí v cestě, takže { $a } vykoná celý pohyb.
swept-at-once = Tvary kolidují už na začátku. Žádná strana se neprotne, takže není ani normála.

## Slabs and moving SAT

windows-title = Kdy se stíny potkají
windows-always = vždy
windows-never = nikdy
windows-enter = vstup
windows-exit = výstup
windows-open = Ponechte nejpozdější vstup a nejdřívější výstup. Část snímku ještě zbývá.
windows-shut = Vstup nastane až po výstupu. Na zásah v tomto snímku nezbývá žádný okamžik.
windows-hit = Nejpozdější vstup je čas nárazu a jeho osa určuje normálu n.

slabs-axis = Vezměte pás tvaru { $b } na ose { $axis }. Stín tvaru { $a } se za snímek posune o hodnotu s.
slabs-times = Vzdálenost dělená rychlostí říká, kdy { $a } protne každou stranu pásu.
slabs-always = { $a } se podél osy { $axis } nepohybuje. Je v tomto pásu a zůstane v něm.
slabs-never = { $a } se podél osy { $axis } nepohybuje. Je mimo tento pás a zůstane mimo.

moving-axis = Promítněte oba tvary na osu { $number }. Stín tvaru { $a } se za snímek posune o hodnotu s.
moving-times = Vzdálenost dělená rychlostí říká, kdy se stíny potkají a kdy se rozejdou.
moving-always = Stín tvaru { $a } se na této ose neposouvá. Stíny se potkávají po celou dobu.
moving-never = Stín tvaru { $a } se na této ose neposouvá. Mezera se nikdy neuzavře.

## Swept circle

swept-start = Tvary začínají oddělené. Zvětšete { $b } o r a sledujte jen střed tvaru { $a }.
swept-edge-given = výška nad hranou h = { $h }; rychlost přibližování s = { $s }
swept-edge-away = Posuňte hranu { $number } ven o r. Paprsek k ní zvenku nemíří.
swept-edge-passed = Posuňte hranu { $number } ven o r. Paprsek protne její přímku, ale mimo hranu.
swept-edge-hit = Posuňte hranu { $number } ven o r. Paprsek ji zasáhne.
swept-corner-given = vrchol je p = { $p } vpředu a q = { $q } stranou; r = { $r }
swept-corner-passed = Z vrcholu { $number } bude kruh o poloměru r. Paprsek ho mine.
swept-corner-hit = Z vrcholu { $number } bude kruh o poloměru r. Paprsek ho zasáhne.
swept-earliest = Nejdřívější zásah je čas nárazu. Normála n míří z bodu dotyku do středu.
swept-row-edge = hrana { $number }
swept-row-corner = vrchol { $number }
