test-push-out = Vytlačení
view-shortest-push = Nejkratší posun
view-all-pushes = Všechny posuny

push-forward = vpřed
push-back = zpět
push-depth-of = hloubka { $size }
push-shortest = nejkratší posun
push-formula = posun = { $sign }hloubka × { $normal }

push-depth = Stín tvaru { $a } může vyklouznout vpřed, nebo zpět. Kratší cesta je hloubka průniku.
push-depth-held = Jeden stín leží uvnitř druhého, takže obě cesty jsou delší než jejich společná část.
push-first = Směr cesty dává posunu znaménko. Je to první posun, tak si ho nechte.
push-better = Tento posun je kratší než posun osy { $axis }. Nechte si raději tento.
push-no-better = Tento posun není kratší než posun osy { $axis }. Zahoďte ho.
push-none-on-axis = Tyto stíny už jsou oddělené, takže není co posouvat.

push-end-overlapping = Nejkratší posun dala osa { $axis }. Tvar { $a } se po něm tvaru { $b } právě dotýká.
push-end-touching = Nejmenší hloubka je nula. Tvar { $a } se tvaru { $b } jen dotýká a posun nepotřebuje.
push-end-separated = Osa { $axis } má mezeru. Tvar { $a } je mimo { $b } a posun nepotřebuje.
push-end-concave = Tento posun oddělí stíny. U nekonvexního tvaru může stačit kratší, nebo není potřeba žádný.

mistake-unsigned-push = Nedává posunu znaménko
mistake-unsigned-push-why = Osa míří podle toho, kudy zrovna vedla její hrana. V polovině případů vede cesta ven opačně a posun podél osy zaboří tvar hlouběji.
mistake-shared-length = Bere společnou délku jako hloubku
mistake-shared-length-why = Leží-li jeden stín uvnitř druhého, je jejich společnou částí jen ten menší. Aby se dostal ven, musí navíc dojít na konec většího.
mistake-long-axis = Nenormalizuje osu
mistake-long-axis-why = Normála je dlouhá jako její hrana. Touto délkou se vynásobí hloubka a pak ještě jednou posun. Výsledek testu zůstane správný, posun ne.
