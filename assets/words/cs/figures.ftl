shadows-on = stíny podél { $coordinate }
shadows-own = vlastního { $coordinate }
unfold = Ukázat posuvníky, výpočet a kód
