test-direction = 方向
view-by-ends = 両端から
view-directly = 直接
view-under-scale = 拡大縮小あり

setting-w = 第3成分 w
setting-w-zero = 0
setting-w-one = 1

star-centre = 中心 O をワールドへ変換します。点なので、第3成分は 1 です。
star-tip = 先端 { $tip } も同じようにワールドへ変換します。
star-difference = { $tip } への矢印は、先端から中心を引いたものです。平行移動は両方に含まれ、打ち消し合います。
star-local = M は両端で共通なので、先に星のローカル座標で引き算します。
star-w-zero = 第3成分も引き算されます：w = 1 − 1 = 0。
star-w-one = 第3成分は打ち消し合うはずですが、このコードは点と同じく w = 1 にしています。
star-multiplied = M を掛けます。最後の列の平行移動には 0 が掛かり、消えます。
star-multiplied-by-one = M を掛けます。最後の列の平行移動には 1 が掛かり、矢印に足されます。
star-fault-shows = w = 1 では、両方の矢印に平行移動が足されます。
star-fault-hidden = w = 1 は誤りのままですが、平行移動がないので表に出ません。
star-struck = ◈  命中！

star-scaled = d は赤い先端を向き、ローカル座標での長さは 1 です。これをワールドへ変換します。
star-unit = 回転は長さを保ちますが、拡大縮小はそうとは限りません。長さで割って 1 に戻します。
star-unit-circle = 単位円
star-local-normal = ローカル座標では、法線 n は辺 e に垂直です。Mn も Me に垂直でしょうか。
star-angle = Mn と Me のなす角：{ $angle }
star-normal-matrix = M の左上の部分を L とします。法線には、その逆行列の転置を使います。
star-normal = 掛けてから正規化します。この法線は、どんな倍率でも辺に垂直です。

mistake-w-is-one = 方向に w = 1 を使う
mistake-w-is-one-why = w = 1 では方向が点として扱われ、平行移動が足されます。回転と拡大縮小だけでは表に出ないため、実際のコードにも残りがちです。
mistake-normal-like-edge = 法線をふつうの方向として扱う
mistake-normal-like-edge-why = 一様でない拡大縮小は角度を変えます。辺が一方の軸へ傾くと、法線はもう一方の軸へ傾く必要があります。それを行うのが逆行列の転置です。
