shadows-on = { $coordinate } 方向の影
shadows-own = ローカル { $coordinate }
unfold = スライダー・計算・コードを表示
