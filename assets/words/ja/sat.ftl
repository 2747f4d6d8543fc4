test-sat = 分離軸
view-one-axis = 軸を1本ずつ
view-all-axes = すべての軸

axes = 軸
axis-numbered = 軸 { $axis }
axis-against-grid = 軸 { $axis }（−{ $coordinate } の向き）
axis-none = なし
axis-edge = { $shape } の辺 { $edge }
axis-parallel = 軸 { $twin } と同じ
axis-not-needed = 不要
axis-result-not-needed = { $result }[（不要）](muted)
axis-faulty-miss = 誤ったコード：軸 { $axis } で分離
axis-faulty-no-gap = 誤ったコード：軸 { $axis } にすき間なし
axis-faulty-untried = 誤ったコードは軸 { $axis } を調べない

axis-edge-caption = { $shape } の辺 { $edge } を 90° 回すと法線になります。これが軸 { $axis } です。
axis-parallel-caption = { $shape } の辺 { $edge } からは軸 { $twin } と同じ直線が得られます。ステップでは飛ばしますが、コードはもう一度試します。
axis-shadow-caption = { $shape } の各頂点 v を射影します。最小値から最大値までが影です。
axis-separated-caption = 影が離れているので、図形も離れています。判定はここで終わります。
axis-another-gap = この軸でも影は離れています。
axis-touching-caption = 影はちょうど接しています。すき間はないので、この軸では決まりません。
axis-overlapping-caption = 影は重なっています。これだけでは何もわかりません。

sat-end-overlapping = 最後の軸まで、すき間はありませんでした。図形は重なっています。
sat-end-touching = 最後の軸まですき間はなく、影が接するだけの軸がありました。図形も接しています。
sat-end-concave = どの軸にもすき間はありません。ただし凹図形では、当たりの証明になりません。
sat-end-twin = 軸 { $axis } は軸 { $twin } と同じです。{ $ending }
sat-least-overlap = 最小の重なり
sat-dent = くぼみ
sat-concave = { $shape } は凹図形です。すき間があれば外れですが、なくても当たりとは限りません。
sat-concave-fooled = { $shape } が凹図形なので、判定は誤ります。その答え：{ $verdict }。

mistake-one-shapes-normals = 片方の図形の法線しか調べない
mistake-one-shapes-normals-why = 分離線は、どちらの図形の辺に沿うこともあります。片方の軸を省くと、そのすき間は見つかりません。
mistake-edge-as-axis = 辺そのものを軸にする
mistake-edge-as-axis-why = 軸は辺の法線でなければなりません。矩形では各辺が隣の辺の法線なので誤りが隠れますが、三角形では隠れません。
mistake-normal-only-swaps = x と y を入れ替えるだけで法線にする
mistake-normal-only-swaps-why = 直角に回すには、x と y を入れ替えたうえで、片方の符号を変えます。入れ替えるだけでは、辺を鏡に映したことになります。それが法線になるのは水平か垂直の辺だけなので、回転していない矩形では誤りが隠れます。
mistake-shadow-max-from-zero = 影の最大値を 0 から始める
mistake-shadow-max-from-zero-why = 内積がすべて負になることもあります。そのとき最大値は 0 のままで、長くなりすぎた影がすき間を覆います。負の無限大か、最初の頂点の値から始めましょう。
mistake-shadow-end-inside = 影の端が相手の影に入るかで調べる
mistake-shadow-end-inside-why = 1つ目の影が2つ目の影をすっぽり含むと、どちらの端も中に入らないのに、影は重なっています。一方の影が、他方が始まる前に終わるかどうかを調べましょう。
