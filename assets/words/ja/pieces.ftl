pieces-axis = 最良の軸
pieces-pair = { $a } と { $b }
pieces-row-verdict = 判定

test-concave = 凹図形
view-in-pieces = ピースに分ける
view-uncut = 分けない

concave-wrap = 輪ゴムを掛けるように、各図形を凸包で包みます。
concave-same-shadows = どの軸でも：図形の影 = 凸包の影
concave-hull = 凸包
concave-uncut-separated = 最良の軸では、図形の間を光が通ります。外れが証明されました。
concave-uncut-touching = 最良の軸でも影は接しています。わかるのは、凸包が接することだけです。
concave-uncut-overlapping = 最良の軸でも影は重なっています。わかるのは、凸包が重なることだけです。
concave-fooled = 分けない図形の影による答え：{ $verdict }。
concave-faulty-stop = 誤ったコードはこのペアで止まる

concave-cut = 各図形を凸のピースに分けます。一方の各ピースを、他方の各ピースと判定します。
concave-cut-and-sift = 各図形を凸のピースに分けます。ペアが多いので、境界ボックスが当たるペアだけを判定し、初めのほうだけ表示します。
concave-pairs = { $count }組
concave-pair-separated = { $a } と { $b } の間を光が通ります。外れとわかるのは、このペアだけです。
concave-pair-touching = { $a } と { $b } は接しているだけです。そこは輪郭でしょうか、継ぎ目でしょうか。
concave-pair-overlapping = { $a } と { $b } を分ける軸はありません。どちらも凸なので重なっていて、図形全体も重なっています。
concave-on-seam = { $a } と { $b } は、図形の内部にある継ぎ目で接しています。つまり図形は重なっています。
concave-on-outline = { $a } と { $b } は本物の輪郭で接しています。ほかのペアが重なっているかもしれません。
concave-end-separated = どのピースのペアも離れているので、図形も離れています。
concave-end-sifted-out = ピースの境界ボックスがどのペアでも当たらないので、判定するペアはありません。
concave-end-touching = 重なるペアはなく、輪郭で接するペアがあります。図形は接しています。
concave-end-overlapping = ピースの当たりは1つで十分です。図形は重なっています。
concave-tried = 判定したペア：{ $pairs }組中{ $tried }組

concave-table = ピースのペア
concave-row-wrap = 凸包で包む
concave-row-cut = ピースに分ける
concave-row-seam = 継ぎ目の上
concave-row-outline = 輪郭の上
concave-piece = ピース { $piece }
concave-no-piece = なし

mistake-not-cut = 図形を分けない
mistake-not-cut-why = 影にくぼみは写りません。分けていない図形は凸包としてふるまい、くぼみに入ったものはすべて誤検出になります。
mistake-one-gap-is-enough = 最初のすき間で止まる
mistake-one-gap-is-enough-why = 軸では、すき間が1つあれば外れです。ピースでは逆で、当たりは1つで決まり、外れにはすべてのペアが必要です。

test-compound = 複合ボディ
view-colliders = コライダー
view-costumes = 絵つき

compound-place = { $child } は { $parent } の子です。親の行列と自分の行列の積で、ワールドへ移ります。
compound-pair-separated = { $a } と { $b } の間を光が通ります。次のペアへ進みます。
compound-pair-touching = { $a } と { $b } は接しています。ほかにもあるかもしれないので、記録して続けます。
compound-pair-overlapping = { $a } と { $b } は重なっています。ほかにもあるかもしれないので、記録して続けます。
compound-end = { $hits ->
    [0] どのパーツも、相手のパーツに当たっていません。
   *[other] { $hits }組のパーツが当たっているので、ボディは衝突しています。どのペアかは一覧でわかります。
}
compound-hits = 当たり
compound-table = パーツ
compound-row-place = { $child } を配置
compound-faulty-part = 誤った{ $part }

compound-knight = 騎士
compound-sword = 剣
compound-shield = 盾
compound-ogre = 鬼
compound-club = 金棒

mistake-child-times-parent = 子 × 親の順に掛ける
mistake-child-times-parent-why = 右の行列が先に働くので、右は子自身の行列でなければなりません。逆にすると、パーツはワールドの原点のまわりを回り、ボディが原点から離れるほどずれていきます。
