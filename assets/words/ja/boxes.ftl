boxes-holds = { $task }この比較は成立します。コードの「if」はその逆を調べるので、先へ進みます。
boxes-level = { $task }同じ位置なので、ちょうど成立します。
boxes-all-hold = { $task }4つとも成立したので、判定は当たりです。
boxes-fails = { $task }コードの if が探しているすき間があるので、ここで終了。外れです。
boxes-fails-too = { $task }ここにもすき間があります。

boxes-comparisons = 比較
boxes-result-overlapping = 成立
boxes-result-touching = ちょうど成立
boxes-result-separated = 不成立（差 { $size }）
boxes-not-needed = 不要
boxes-option = ({ $number }) { $rule }
boxes-option-none = どれでもない
boxes-false-hit = 誤検出です。ボックスは図形のまわりの空いた場所も覆っています。

test-aabb = 矩形と矩形（AABB）
view-min-max = min と max
view-corner-and-size = 頂点と大きさ

boxes-left = { $one } の左の辺を { $other } の右の辺と比べます。
boxes-bottom = { $one } の下の辺を { $other } の上の辺と比べます。
boxes-top = { $one } の上の辺を { $other } の下の辺と比べます。
boxes-same-as = { $screen } ?  [つまり](muted) { $corners } ?
boxes-badge-boxes = ボックス：{ $verdict }
boxes-badge-shapes = 図形：{ $verdict }
boxes-believed = 誤った { $shape }
boxes-faulty-ends = { $shape } の影の端

mistake-corner-as-centre = 頂点を中心として読む
mistake-corner-as-centre-why = 各矩形が、自分の大きさの半分だけずれてしまいます。同じ大きさなら同じだけずれるので誤りは隠れますが、大きさが違うと現れます。
mistake-corners-only = 中にある頂点だけを探す
mistake-corners-only-why = 頂点が相手の中にあれば当たりですが、なくても当たることがあります。十字に交わる2つの矩形では、8つの頂点がすべて外にあります。
mistake-or-for-and = 「かつ」のはずが「または」になっている
mistake-or-for-and-why = 片方の軸で影が重なるだけでは、当たりとは言えません。横か縦に並んでいるだけかもしれないからです。当たりには、x 軸と y 軸の両方で重なることが必要です。
mistake-end-inside = 相手の影の中にある端を探す
mistake-end-inside-why = 2つ目の矩形の影の端が、1つ目の影の中にあるかを調べています。しかし長い影が短い影をすっかり覆うと、両端とも外に出ます。それぞれの min を相手の max と比べましょう。

test-point-box = 点と矩形

point-box-left = { $point } を左の辺と比べます。
point-box-right = { $point } を右の辺と比べます。
point-box-bottom = { $point } を下の辺と比べます。
point-box-top = { $point } を上の辺と比べます。
point-box-badge-box = 破線の矩形：{ $verdict }
point-box-badge-shape = 図形：{ $verdict }
point-box-faulty-limit = 誤った y の上限

mistake-x-for-y = y のはずが x になっている
mistake-x-for-y-why = 最後の比較は2つ目のコピーで、x が1つ残っています。そのため y の上限が max.x になります。max の x と y が等しい矩形では、この誤りは隠れます。
