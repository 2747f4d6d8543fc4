test-touching = Plovoucí řádová čárka
setting-magnify = zvětšení 10ⁿ

touching-stored = Tvar { $a } začíná na souřadnici x a má šířku width. Takto jsou obě čísla uložena.
touching-right = I součet right = x + width se zaokrouhlí na float. Hodnota wall udává, kde začíná { $b }.
touching-gap = Mezera gap je to, co zbývá mezi oběma konci. Při překryvu je záporná.
touching-gap-by-rounding = Na papíře je mezera nulová. Vše, co tu zbývá, vzniklo zaokrouhlením.
touching-strict = Se znakem < se shodné konce za zásah nepočítají.
touching-or-equal = Se znakem ≤ jsou shodné konce zásahem. Musí se ale rovnat do poslední číslice.
touching-tolerant = S tolerancí je zásahem i mezera tak malá, že na ní nezáleží.
touching-hit = zásah
touching-miss = bez zásahu
touching-only-x = Kroky porovnávají jen stíny na ose x.

touching-floats = ○ každý existující float
touching-on-paper = { $number } na papíře
touching-band = tolerance ±{ $tolerance }
touching-all-in-band = vše v mezích ±{ $tolerance }
