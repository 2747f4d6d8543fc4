test-sat = Separační osy
view-one-axis = Jedna osa
view-all-axes = Všechny osy

axes = Osy
axis-numbered = osa { $axis }
axis-against-grid = osa { $axis }, ve směru −{ $coordinate }
axis-none = žádná
axis-edge = hrana { $edge } tvaru { $shape }
axis-parallel = stejná jako osa { $twin }
axis-not-needed = není třeba
axis-result-not-needed = { $result }[, není třeba](muted)
axis-faulty-miss = chybný kód: osa { $axis } odděluje
axis-faulty-no-gap = chybný kód: osa { $axis } bez mezery
axis-faulty-untried = chybný kód osu { $axis } vynechá

axis-edge-caption = Vezměte hranu { $edge } tvaru { $shape }. Otočením o pravý úhel vznikne její normála, osa { $axis }.
axis-parallel-caption = Hrana { $edge } tvaru { $shape } dává stejnou přímku jako osa { $twin }. Při krokování ji přeskočíme, kód ji zkusí znovu.
axis-shadow-caption = Promítněte každý vrchol tvaru { $shape } (ve vzorci „v“). Stín sahá od nejmenší hodnoty po největší.
axis-separated-caption = Mezi stíny je mezera, takže tvary jsou oddělené. Test zde končí.
axis-another-gap = I na této ose je mezi stíny mezera.
axis-touching-caption = Stíny se právě dotýkají. To není mezera, takže tato osa nic nerozhodne.
axis-overlapping-caption = Stíny se překrývají. To samo o sobě nic nedokazuje.

sat-end-overlapping = Další osa už nezbývá a na žádné nebyla mezera: tvary se překrývají.
sat-end-touching = Na žádné ose nebyla mezera a na jedné se stíny jen dotkly: tvary se dotýkají také.
sat-end-concave = Na žádné ose nebyla mezera. U nekonvexního tvaru to ale zásah nedokazuje.
sat-end-twin = Osa { $axis } je stejná jako osa { $twin }. { $ending }
sat-least-overlap = nejmenší překryv
sat-dent = prohlubeň
sat-concave = Tvar { $shape } je nekonvexní. Mezera zásah stále vylučuje, ale i bez ní se teď tvary mohou míjet.
sat-concave-fooled = Tvar { $shape } je nekonvexní a test se nechal zmást. Odpovídá: { $verdict }.

mistake-one-shapes-normals = Zkouší normály jen jednoho tvaru
mistake-one-shapes-normals-why = Dělicí přímka může vést podél hrany kteréhokoli z tvarů. Vynechte osy jednoho z nich, a takovou mezeru nikdy nenajdete.
mistake-edge-as-axis = Jako osu bere hranu
mistake-edge-as-axis-why = Osou musí být normála hrany. Obdélníky tuto chybu skryjí, protože každá jejich hrana je normálou té další. Trojúhelníky ne.
mistake-normal-only-swaps = Pro normálu jen prohodí x a y
mistake-normal-only-swaps-why = Otočení o pravý úhel prohodí x a y a jedné ze souřadnic navíc změní znaménko. Samotné prohození hranu zrcadlí. Normála tak vyjde jen u vodorovné nebo svislé hrany, takže nenatočené obdélníky chybu skryjí.
mistake-shadow-max-from-zero = Začíná maximum stínu na nule
mistake-shadow-max-from-zero-why = Všechny skalární součiny mohou být záporné. Maximum pak zůstane na nule a příliš dlouhý stín mezeru zakryje. Začněte od minus nekonečna, nebo od prvního vrcholu.
mistake-shadow-end-inside = Hledá konec stínu uvnitř druhého
mistake-shadow-end-inside-why = Když první stín obsahuje celý druhý, žádný jeho konec uvnitř neleží, a přesto se překrývají. Ptejte se raději, zda jeden stín končí dřív, než druhý začne.
