test-point-disk = 点と円板
view-usual = 影あり
view-no-shadows = 影なし

point-disk-offset = { $disk } の中心から { $point } へ、x 方向に dx、y 方向に dy 進みます。
point-disk-distance = この2辺で直角三角形ができます。その斜辺が距離 d です。
point-disk-separated = { $point } は中心から半径より遠くにあります。外れです。
point-disk-touching = { $point } は中心からちょうど半径の距離、縁の上にあります。これも当たりです。
point-disk-overlapping = { $point } は中心から半径より近くにあります。当たりです。

point-disk-row-offset = 差 dx, dy
point-disk-axis = 中心から点へ
point-disk-faulty-rim = 誤った縁
radial-distance = 距離 d
radial-way-out = 最も近い出口
radial-compare = d と r の比較

mistake-root-forgotten = 平方根を忘れる
mistake-root-forgotten-why = d² を r と比べるので、半径 √r の円板を判定しています。r が 1 より大きいと小さすぎ、1 より小さいと大きすぎます。平方根をとるか、両辺を2乗しましょう。
