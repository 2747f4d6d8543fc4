difference-shapes = 図形
difference-reach = 張り出し { $size }
difference-round = 反復 { $round }

test-minkowski = ミンコフスキー差

minkowski-along-a = 引き算で次の頂点 w を求めます。そこから出る辺は、{ $edge } を平行移動したものです。
minkowski-along-b = 引き算で次の頂点 w を求めます。そこから出る辺は、{ $edge } を半回転したものです。
minkowski-side-separated = 原点はこの辺の外側です。{ $edge } の法線上で、図形にもまったく同じすき間があります。
minkowski-side-touching = 原点はこの辺の直線上です。{ $edge } の法線上で、図形の影はちょうど接します。
minkowski-side-overlapping = 原点は内側です。{ $whole } は、{ $a } が { $b } の手前の端を越える分だけ、原点の先へ張り出します。
minkowski-end-separated = 原点は { $whole } の外です。最も近い点 p が、{ $b } から { $a } への最短経路です。
minkowski-end-touching = 原点は { $whole } の輪郭上です。図形は接しています。
minkowski-end-overlapping = { $whole } が原点を含むので、図形は重なっています。輪郭の最も近い点 p が、その深さを表します。

minkowski-table-corners = 差の頂点
minkowski-table-sides = 差の辺
minkowski-row-nearest = 最も近い点

test-gjk = 距離（GJK）
view-simplex = 単体
view-against-sat = SAT と比較
view-work = 計算量
setting-corners = 丸い図形の頂点数

gjk-start = 任意の方向 n から始めます。{ $a } の n 方向に最も遠い点から、{ $b } の逆向きに最も遠い点を引きます。
gjk-nearest = 単体の中で原点に最も近い点 p を求めます。p は { $whole } の点なので、距離 d は ‖p‖ 以下です。
gjk-support = n を p から原点へ向け、その方向で { $whole } のサポート点 w を求めます。
gjk-gap = w でも原点に届きません。影にすき間があり、距離はそれ以上です。
gjk-no-gap = 点 w は原点の影に届いています。この軸にすき間はありません。
gjk-grown = 上界と下界がまだ一致しないので、w を単体に加えます。
gjk-keep-corner = 原点に最も近いのは1つの頂点です。それだけを残します。
gjk-keep-side = 最も近い点は辺の上にあります。その辺だけを残します。
gjk-keep-triangle = 三角形が原点を含んでいます。全体を残します。
gjk-end-separated = すき間が ‖p‖ に追いつきました。これより近い点はなく、これが距離です。
gjk-end-touching = 単体は、{ $whole } のちょうど輪郭上で原点に届きました。図形は接しています。
gjk-end-overlapping = 単体が原点を含むので、{ $whole } も含みます。図形には共通の点があります。
gjk-end-against-sat = 矢印が本当の距離 d です。影は、SAT のすき間が最大になる軸に落ちています。

gjk-simplex = 単体
gjk-faulty-simplex = 誤った単体
gjk-shared-point = 共通の点
gjk-sat-gap = SAT の最大のすき間
gjk-table = 距離の範囲
gjk-row-start = 最初の頂点
gjk-row-sat = SAT：{ $count }方向
gjk-row-way = GJK：方向 { $number }
gjk-row-first-gap = GJK：方向 { $number } ですき間
gjk-row-total = 計 { $count }
gjk-row-uncounted = 距離の計算用
gjk-plot-work = 内積の回数（0〜{ $products }）
gjk-plot-vertices = 頂点の総数（0〜{ $vertices }）

mistake-same-way-on-both = 両方の図形を同じ向きに探す
mistake-same-way-on-both-why = a − b を n 方向に遠くするには、b は n と逆向きに遠くなければなりません。同じ向きに探すと A − B の奥の点が見つかり、浅い当たりを見逃します。

test-epa = めり込み量（EPA）

epa-apart = GJK によると図形は離れています。測るめり込みがないので、EPA は実行しません。
epa-start = GJK の最後の単体から始めます。これは原点を含み、{ $whole } の中にあります。
epa-side = 原点に最も近い辺を選び、頂点を v、法線を n とします。めり込み量 h は、この辺までの距離以上です。
epa-support = n 方向のサポート点 w を求めます。{ $whole } がその向きにどこまで張り出すかがわかります。
epa-shortest = その張り出しの分だけ { $a } を押し戻せば、図形は離れます。今のところ最短の押し出しです。
epa-grown = 輪郭はこの辺より外にあります。辺を、w を通る2本の辺に置き換えます。
epa-end = 最も近い辺は輪郭上にあり、これ以上広がりません。この辺までの距離がめり込み量です。
epa-end-close-enough = 上界と下界が十分に近づきました。曲線では辺が輪郭にぴったり乗ることはないので、EPA はここで止まります。
epa-end-unfinished = 曲線はどこまでも細かくできます。EPA はここで止まり、見つけた中で最短の押し出しを返します。
epa-end-touching = 原点は { $whole } の輪郭上です。図形は接しているだけで、押し出しは要りません。

epa-push = 押し出し
epa-table = めり込み量の範囲
epa-row-start = GJK の単体
epa-row-by-axes = すべての軸を試すと
