test-circle-circle = 円と円
view-with-root = 平方根あり
view-squared = 2乗で比較

circles-offset = { $a } の中心から { $b } の中心へ、横に dx、縦に dy 進みます。
circles-distance = 距離 d は直角三角形の斜辺です。
circles-distance-squared = 三平方の定理で、平方根なしに d² が求まります。
circles-reach = 2つの半径を d に沿って並べます。その和が、円が接するときの中心間の距離です。
circles-reach-squared = 2乗どうしで比べるため、和の全体を2乗します。
circles-separated = 中心どうしの距離が、半径の和を超えています。
circles-touching = 半径の和が中心間の距離とちょうど等しく、円は接しています。
circles-overlapping = 半径の和が、中心間の距離を上回っています。

circles-row-offset = 差 dx, dy
circles-row-distance = 距離 d
circles-row-distance-squared = 距離の2乗 d²
circles-row-reach = 半径の和 r₁ + r₂
circles-row-reach-squared = 和の2乗 (r₁ + r₂)²
circles-row-compare = 比較
circles-axis = 中心線
circles-faulty-reach = 誤った範囲

mistake-squares-added = 半径を2乗してから足す
mistake-squares-added-why = (r₁ + r₂)² は r₁² + 2 × r₁ × r₂ + r₂² です。真ん中の項がないと値が小さくなりすぎ、浅い当たりを見逃します。
