test-circle-circle = Kruh a kruh
view-with-root = S odmocninou
view-squared = V druhých mocninách

circles-offset = Jděte ze středu { $a } do středu { $b }: dx vodorovně, pak dy svisle.
circles-distance = Vzdálenost d je přepona pravoúhlého trojúhelníku.
circles-distance-squared = Pythagorova věta dává d² bez odmocniny.
circles-reach = Položte oba poloměry podél d. Jejich součet říká, jak daleko kruhy dosáhnou.
circles-reach-squared = Umocněte celý součet, aby na obou stranách byly druhé mocniny.
circles-separated = Vzdálenost středů je větší než součet poloměrů.
circles-touching = Vzdálenost středů je rovna součtu poloměrů: kruhy se dotýkají.
circles-overlapping = Vzdálenost středů je menší než součet poloměrů.

circles-row-offset = rozdíl dx, dy
circles-row-distance = vzdálenost d
circles-row-distance-squared = čtverec vzdálenosti d²
circles-row-reach = dosah r₁ + r₂
circles-row-reach-squared = čtverec dosahu (r₁ + r₂)²
circles-row-compare = porovnání
circles-axis = středná
circles-faulty-reach = chybný dosah

mistake-squares-added = Sčítá druhé mocniny poloměrů
mistake-squares-added-why = (r₁ + r₂)² je r₁² + 2 × r₁ × r₂ + r₂². Bez prostředního členu je dosah příliš krátký, takže mělké zásahy uniknou.
