test-projection = 射影
setting-axis-angle = 軸の角度
setting-axis-length = n の長さ

projection-axis = 軸は原点を通るものさしです。ベクトル n はその向きを指し、長さは 1 です。
projection-long-axis = ベクトル n は軸の向きを指しますが、長さは 1 ではありません。
projection-part-x = { $shape } まで横、縦の順に歩きます。横に 1 進むごとに、影は軸の上を n.x だけ動きます。
projection-part-y = 縦に 1 進むごとに、影は軸の上を n.y だけ動きます。
projection-position = 2つの和が内積で、{ $shape } が軸に落ちる位置です。
projection-not-unit = コードは n が単位ベクトルだと仮定しています。この n の長さは { $length } なので、結果は本当の位置の { $length } 倍です。

projection-corner = 頂点 { $corner }
projection-corner-caption = 頂点 { $corner } が落ちる位置は、内積でわかります。
projection-first = いまのところ、{ $corner } が最小でも最大でもあります。
projection-new-min = 頂点 { $corner } はこれまでのどれよりも小さい位置に落ちます。新しい最小値です。
projection-new-max = 頂点 { $corner } はこれまでのどれよりも大きい位置に落ちます。新しい最大値です。
projection-inside = 頂点 { $corner } はこれまでの影の中に落ちるので、何も変わりません。
projection-done = これが最後の頂点です。{ $shape } の影は、内積の最小値から最大値までです。

projection-row-axis = 軸 n
projection-row-shadow = 影

mistake-max-starts-at-zero = 最大値を 0 から始める
mistake-max-starts-at-zero-why = 内積は負にもなります。すべてが負だと 0 は更新されず、影は途中のすき間をおおって原点まで伸びてしまいます。−∞ か、最初の頂点の値から始めましょう。
