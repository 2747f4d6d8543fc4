test-obb = 点と傾いた矩形
view-undo = 逆変換
view-naive-box = 素朴な矩形
view-close-up = 拡大

undo-world = ワールド
undo-local = { $shape } のローカル
undo-home = ローカル
undo-nearly-flat = 倍率 0 では図形がつぶれ、S⁻¹ は 0 で割ることになります。M に逆行列がないので、倍率を 0 にはできません。

obb-start = M は拡大縮小、回転、平行移動の順に { $shape } を置きました。これを { $point } に対して逆順に戻します。
obb-undo-t = T⁻¹ は平行移動を戻します。{ $shape } の位置を引きます。
obb-undo-r = R⁻¹ は回転を戻します。同じ角度だけ逆向きに回します。
obb-undo-s = S⁻¹ は拡大縮小を戻します。それぞれの倍率で割ります。
obb-local = まとめると M⁻¹ = S⁻¹R⁻¹T⁻¹ です。掛けるのは { $point } だけで、{ $shape } の min と max はそのままです。

obb-between-separated = 範囲外
obb-between-touching = 辺の上
obb-between-overlapping = 範囲内
obb-x-separated = x を両端と比べます。範囲の外なので、この時点で外れです。
obb-x-touching = x を両端と比べます。ちょうど端にあるので、y で決まります。
obb-x-overlapping = x を両端と比べます。間にあるので、y で決まります。
obb-end-separated = 当たりには両方の座標が範囲内にある必要があるので、これは外れです。
obb-end-touching = どちらも範囲外ではなく、一方がちょうど端にあります。点は矩形に接しています。
obb-end-overlapping = 両方の座標が範囲内にあります。点は矩形の中です。

obb-naive-corners = 矩形の左下と右上の頂点をワールドへ変換します。
obb-naive-box = 何も回転していないかのように、それらを軸平行な矩形の頂点とみなします。
obb-naive-false-hit = 素朴な判定は当たりと答えますが、点は本当の矩形の外にあります。
obb-naive-false-miss = 素朴な判定は外れと答えますが、点は本当の矩形に当たっています。
obb-naive-lucky = ここでは、素朴な判定の当たり外れがたまたま合っています。
obb-really = 実際：{ $verdict }
obb-naively = 素朴な判定：{ $verdict }
obb-faulty-box = 誤ったコードが見る場所

mistake-inverse-in-same-order = 逆行列を T⁻¹R⁻¹ とする
mistake-inverse-in-same-order-why = TR の逆行列は R⁻¹T⁻¹ です。最後にしたことを最初に戻します。順序が逆だと、矩形がまだ原点から離れているうちに、点を原点のまわりに回してしまいます。
