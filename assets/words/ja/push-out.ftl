test-push-out = 押し出し
view-shortest-push = 最短の押し出し
view-all-pushes = すべての押し出し

push-forward = 前へ
push-back = 後ろへ
push-depth-of = めり込み { $size }
push-shortest = 最短の押し出し
push-formula = 押し出し = { $sign }めり込み量 × { $normal }

push-depth = { $a } の影は前へも後ろへも抜けられます。短いほうがめり込み量です。
push-depth-held = 一方の影が他方を含むので、どちらへ抜けるにも、共有する長さより多く動きます。
push-first = 抜ける向きが押し出しの符号です。最初の押し出しなので、残しておきます。
push-better = この押し出しは軸 { $axis } のものより短いので、こちらを残します。
push-no-better = この押し出しは軸 { $axis } のものより短くないので、使いません。
push-none-on-axis = 影はすでに離れているので、押し出す必要はありません。

push-end-overlapping = 最短の押し出しは軸 { $axis } のものです。{ $a } は { $b } にちょうど接します。
push-end-touching = 最小のめり込み量は 0 です。{ $a } は { $b } に接しているだけで、押し出しは要りません。
push-end-separated = 軸 { $axis } にすき間があります。{ $a } は { $b } から離れていて、押し出しは要りません。
push-end-concave = この押し出しで影は離れます。凹図形では、もっと短くて済むことも、不要なこともあります。

mistake-unsigned-push = 押し出しに符号を付けない
mistake-unsigned-push-why = 軸の向きは、辺の向きでたまたま決まります。半分の場合は出口が反対側にあり、軸の向きに押すとさらにめり込みます。
mistake-shared-length = 共有する長さをめり込み量にする
mistake-shared-length-why = 一方の影が他方を含むとき、共有する部分は小さい影そのものです。外へ出るには、大きい影の端までの距離も進む必要があります。
mistake-long-axis = 軸を正規化しない
mistake-long-axis-why = 法線の長さは辺の長さと同じです。その長さがめり込み量に掛かり、押し出しにもう一度掛かります。判定は正しいままでも、押し出しが狂います。
