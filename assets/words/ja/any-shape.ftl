test-any-shape = 点と任意の図形
test-undone-circle = ローカル座標での円

any-undo = { $shape } の変換を元に戻します。M⁻¹ は { $point } をローカル座標の p へ移します。
any-side-overlapping = 外積は正です。p は { $edge } の左、つまり内側にあります。
any-side-touching = 外積は 0 です。p は直線 { $edge } の上にあります。
any-side-separated = 外積は負です。p は { $edge } の右、つまり外側にあります。
any-sides-end-overlapping = p は { $edge } から見ても左です。3辺すべての左なら内側です。
any-sides-end-touching = { $edge } が最後の辺です。p はどの辺の右にもなく、辺の上にあるので、三角形に接しています。

any-triangle-missed = 三角形 { $triangle } は p を含みません。
any-triangles-none = 三角形 { $triangle } が最後で、どれも p を含みません。外れです。
any-triangle-hit = 三角形 { $triangle } が p を含むので、図形も p を含みます。
any-triangle-seam = p は三角形 { $triangle } の辺の上にあります。その辺は継ぎ目にすぎないので、p は図形の内側です。
any-triangle-outline = p は三角形 { $triangle } の辺の上にあり、輪郭の上でもあります。図形に接しています。

any-distance = ローカル座標では円板は丸く、中心は原点です。そこから測ります。
any-disk-separated = p は中心から半径より遠くにあります。外れです。
any-disk-touching = p は中心からちょうど半径の距離にあり、円板に接しています。
any-disk-overlapping = p は中心から半径より近くにあります。当たりです。

any-circle-stretched = S⁻¹ は幅と高さを異なる倍率で割ります。円は楕円になりました。
any-circle-round = S⁻¹ は幅と高さを同じ倍率で割ります。円は円のままです。
any-kept-round = 丸いまま
any-if-round = 丸いまま：{ $verdict }

any-row-edge = 辺 { $edge }
any-row-side-separated = 右
any-row-side-touching = 直線上
any-row-side-overlapping = 左
any-row-triangle = 三角形 { $triangle }
any-row-in-separated = 外側
any-row-in-touching = 辺の上
any-row-in-overlapping = 内側
any-row-radii = x と y 方向の半径
