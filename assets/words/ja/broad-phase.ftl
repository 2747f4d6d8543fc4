test-broad-phase = ブロードフェーズ
test-race = ブロードフェーズの比較
setting-method = 方法
setting-method-all = 総当たり
setting-method-sweep = スイープ
setting-method-grid = グリッド
setting-cell-size = セルの幅
setting-count = 物体の数
setting-seed = 配置

broad-title = ボックスの判定回数
broad-title-found = ボックスの判定回数と結果
broad-badge = ボックスの判定：{ $tests }回
broad-row-candidates = ボックスが重なるペア
broad-row-collisions = 衝突しているペア
broad-collision = 衝突
broad-false-alarm = 誤検出

broad-apart = 判定 { $number }：{ $a } と { $b } のボックスにはすき間があります。このペアは捨てます。
broad-meet = 判定 { $number }：{ $a } と { $b } のボックスは両方の軸で重なります。このペアは残します。
broad-finished = ボックスが重なるペアだけが、図形を調べるナローフェーズへ進みます。
broad-sorted = x 軸上の影の左端の順に、ボックスを並べ替えます。
broad-sorted-formula = min x の順：{ $order }
broad-reached = 直線が { $body } に届きました。直線がまだ横切っているボックスと判定します。
broad-reached-alone = 直線が { $body } に届きました。ほかに横切るボックスはなく、判定は不要です。
broad-reached-formula = max x ≥ { $x } のもの：{ $others }
broad-filed = { $body } をボックスが重なるセルに登録し、そこに登録済みの物体と判定します。
broad-filed-alone = { $body } をボックスが重なるセルに登録します。セルは空だったので、判定は不要です。
broad-filed-formula =
    セル = floor(位置 / { $side })、{ $body } のボックスが重なるセル：{ $cells }個

    登録済み：{ $others }

race-bodies = 物体の数
race-boxes = n 個の物体をそれぞれボックスで囲みます。どの2つも重なるかもしれません。
race-all = 総当たりは { $a } をすべての物体と判定し、ほかの物体にも同じことをします。
race-sweep = スイープが { $a } と判定するのは、明るい帯の中、x 軸上の影が重なる物体だけです。
race-grid = グリッドが { $a } と判定するのは、明るいセルの中の物体だけです。
race-narrow = 残った図形をナローフェーズが判定します。どの方法でも同じ[衝突](overlap)が見つかります。
race-broad-formula = ボックスの判定：{ $tests }回   →   ボックスが重なるペア：{ $pairs }組
race-narrow-formula = 図形の判定：{ $tests }回   →   衝突しているペア：{ $pairs }組
race-counted = 実行せず、式で数えています。
