test-circle-polygon = 円と多角形
view-corner-zones = 頂点の領域

axis-corner = 頂点から中心
axis-corner-caption = 円の軸は、最も近い頂点 v から中心 c へ向かいます。これが軸 { $axis } です。
axis-corner-parallel-caption = 最も近い頂点から中心への向きは、軸 { $twin } と同じです。すでに調べてあります。
axis-on-corner-caption = 中心がちょうど頂点の上にあるので、軸 { $axis } はどの向きでもかまいません。
axis-circle-caption = { $shape } の中心 c を射影します。影はその両側に半径の分だけ広がります。
axis-outline-caption = { $shape } の各点 v を射影します。影は最小値から最大値までです。

round-edges-fooled = { $polygon } の辺だけでは、ここで誤検出します。
round-faulty-corner = 誤ったコード：この頂点は円の中か

mistake-edges-only = 円の軸を省く
mistake-edges-only-why = 辺の法線だけでは、各辺を半径の分だけ外へずらした、角のとがった形で判定することになります。本当の境界は角が丸く、その差が誤検出になります。
mistake-axis-from-middle = 多角形の真ん中から軸を取る
mistake-axis-from-middle-why = 頂点のそばのすき間は、その頂点と円の間にあります。多角形の真ん中からの線は向きが違うので、狭いすき間を見落とすことがあります。
mistake-shadow-without-radius = 影に半径を含めない
mistake-shadow-without-radius-why = 半径がないと、円の影は1点になります。中心が多角形の中にあるかどうかだけを調べることになり、縁だけの当たりをすべて見逃します。
mistake-nearest-corner-decides = 最も近い頂点だけで決める
mistake-nearest-corner-decides-why = 円は、頂点を1つも含まないまま、辺と交わったり奥に入ったりできます。最も近い頂点は、軸を1本加えるためのものです。どの軸にもすき間がなければ当たりです。
