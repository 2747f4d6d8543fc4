test-to-world = ローカルからワールドへ
view-three-matrices = S, R, T
view-two-matrices = R, T
view-any-order = 任意の順序

setting-product = 積
setting-product-trs = TRS
setting-product-tsr = TSR
setting-product-rts = RTS
setting-product-rst = RST
setting-product-str = STR
setting-product-srt = SRT

world-column = 図形のローカル座標から始めます。{ $corner } を、x と y の下に 1 を付けた列ベクトルで書きます。
world-scale = S は x を { $x } 倍、y を { $y } 倍します。原点は動きません。
world-rotate = R は全体を原点のまわりに { $angle } 回転します。
world-translate = T は { $by } を足します。最後の列に 1 が掛かるからです。
world-product = 1つの行列 { $product } が、{ $corner } を一度に最後まで運びます。

world-row-start = ローカル
world-row-after-s = 拡大縮小後
world-row-after-r = 回転後
world-row-after-t = 平行移動後
world-resized = ここでは、最初のステップの前に図形の大きさを変えています。次のレッスンで、拡大縮小は行列 S になります。
world-same = = 同じ結果
world-different = ≠ 異なる結果

mistake-translate-first = 平行移動してから回転する
mistake-translate-first-why = R はワールドの原点のまわりに回します。すでに離れた図形は、その場で回らず、原点のまわりを動いてしまいます。
mistake-sines-of-one-sign = 2つのサインを同じ符号にする
mistake-sines-of-one-sign-why = 回転すると、x 軸は y 軸のほうへ、y 軸は x 軸から離れるほうへ傾きます。これがマイナスの意味です。マイナスがないと、2本の軸は互いに逆向きに回ります。図形はゆがみ、45° では線分につぶれ、90° では鏡像になります。
