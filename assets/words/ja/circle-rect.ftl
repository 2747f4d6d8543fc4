test-circle-rect = 円と矩形

circle-rect-start = { $circle } の中心に最も近い { $rect } の点 { $point } を探します。中心そのものから始めます。
circle-rect-turn-back = 傾きがなくなるまで、矩形と中心を一緒に回し戻します。{ $point } はその中心から始めます。
circle-rect-raised = 中心の { $axis } は min.{ $axis } より小さいので、{ $point } は min.{ $axis } まで動きます。
circle-rect-kept = 中心の { $axis } はすでに min.{ $axis } と max.{ $axis } の間なので、{ $point } はそのままです。
circle-rect-lowered = 中心の { $axis } は max.{ $axis } より大きいので、{ $point } は max.{ $axis } まで動きます。
circle-rect-distance = 最も近い点は{ $region }にあります。中心からの距離 d を測ります。
circle-rect-no-distance = 何もクランプされませんでした。中心そのものが最も近い点なので、d は 0 です。
circle-rect-separated = 矩形の最も近い点にさえ円は届きません。外れです。
circle-rect-touching = 最も近い点がちょうど円周上にあります。接しています。
circle-rect-overlapping = 矩形の最も近い点が円の中にあります。当たりです。
circle-rect-inside = 中心が矩形の中にあります。0 はどんな半径よりも小さいので、当たりです。

circle-rect-row-centre = 中心
circle-rect-row-turned = 回し戻した中心
circle-rect-row-clamp = { $axis } をクランプ
circle-rect-axis = 中心から N へ
circle-rect-faulty-circle = 誤った円
circle-rect-faulty-point = 誤った N

region-top-left = 左上の頂点
region-top = 上の辺
region-top-right = 右上の頂点
region-left = 左の辺
region-inside = 内部
region-right = 右の辺
region-bottom-left = 左下の頂点
region-bottom = 下の辺
region-bottom-right = 右下の頂点
region-edge = 辺
region-corner = 頂点

mistake-starts-at-origin = N を (0, 0) から始める
mistake-starts-at-origin-why = クランプの要らない座標は設定されず、0 のままです。両方が設定されるのは四隅の領域だけです。中心から始めましょう。
mistake-circle-as-box = 円をそのボックスとして扱う
mistake-circle-as-box-why = x と y の影を比べると、円を囲む正方形の判定になります。辺のそばでは正しいのですが、頂点の近くでは円が外れていても正方形が当たります。
mistake-radius-forgotten = 半径を忘れる
mistake-radius-forgotten-why = d が 0 になるのは中心が矩形の中にあるときだけなので、これは点の判定です。ボールが壁に半分めり込むまで、当たりになりません。d は r と比べましょう。
mistake-to-the-corners = 頂点だけを調べる
mistake-to-the-corners-why = 頂点が最も近い点になるのは、9つの領域のうち4つだけです。円が辺の中ほどに重なるときや矩形の内部にあるときは、どの頂点にも届かないことがあります。
mistake-to-the-outline = 輪郭だけを調べる
mistake-to-the-outline-why = 矩形は中身が詰まっています。内部にすっかり入った円はどの辺にも届かないので、見逃されます。クランプならそのような中心は動かず、d = 0 になります。
