## Help

help-about = 2D の衝突判定を学ぶサンドボックスです。コマンドを省くと、前回の続きからウィンドウを開きます。
help-examples =
    例：
      shadowgap open sat --page 2
      shadowgap open my-lesson.toml --present
      shadowgap solve scene.toml --json
      shadowgap check my-lesson.toml
      shadowgap export sat --out handout.html
      shadowgap worksheet sat --out homework.html --seed 7
      shadowgap code sat --out sat.py
      shadowgap starter sat --out sat.js
      shadowgap grade sat.js --watch

    終了ステータスは、成功なら判定にかかわらず 0、入力の誤り、処理の失敗、課題の不合格なら 1、使い方の誤りなら 2 です。
help-open = レッスン、ファイル、リンクをウィンドウで開く
help-licences = このプログラムに含まれるフォントのライセンスを表示する
help-list = 内蔵レッスンを一覧表示する
help-solve = シーンの図形の各ペアが衝突するかを求める
help-check = レッスンファイルの問題点を見つける
help-describe = レッスンで使える判定法、表示、設定、誤り、値を一覧表示する
help-argument-described = ページの判定法と値を調べるレッスンまたはファイル。省くとすべての判定法
help-argument-lesson = 内蔵レッスンの id（「shadowgap list」を参照）、またはレッスンやシーンのファイル
help-argument-files = 検査するファイル。省くと内蔵レッスンと翻訳
help-option-lang = システムの言語の代わりに使う言語
help-option-json = ほかのプログラム向けに JSON で出力する
help-option-page = 使うページ（1 から数える）
help-option-present = プロジェクター向けに全画面で始める

## Failures

output-failed = 出力を書き込めませんでした：{ $cause }。
no-such-lesson = この名前の内蔵レッスンもファイルもありません。{ $advice }
no-such-page = ページ { $page } はありません。{ $pages ->
        [0] これはページのないシーンです。
       *[other] このレッスンは全{ $pages }ページです。
    }

## check

check-passed = { $name }: 問題なし
check-failed = 問題が{ $count }件見つかりました。
check-message-missing = メッセージ `{ $id }` が翻訳されていません。
check-message-stray = メッセージ `{ $id }` は英語にありません。名前を変えるか、削除してください。
check-message-arguments = メッセージ `{ $id }` は、英語と同じ引数だけを表示する必要があります。現在は（{ $found }）で、英語は（{ $expected }）です。
check-message-twice = メッセージ `{ $id }` が2回定義されています。一方を削除してください。
check-message-invalid = 「{ $text }」は、正しい Fluent メッセージの書き出しではありません。

## describe

describe-views = 表示：
describe-settings = 設定：
describe-mistakes = 誤り（誤り探しと誤答例に指定）：
describe-facts = 値（本文や練習問題で使用）と、このシーンでの内容：
describe-slider = { $name }：{ $min } から { $max } まで。既定値は { $default }
describe-angle = { $name }：単位は度。既定値は { $default }
describe-choice = { $name }：{ $options }。既定値は { $default }
describe-value = { $value }
describe-choices = { $value }（選択肢：{ $options }）
describe-more-facts = 各図形にも `A.position`、`A.rotation`、`A.corners`、`A.matrix` などの値があります。ベクトルに `.x` や `.y` を付けると、その成分になります。
describe-facts-elsewhere = 値はシーンによって変わります。ページごとの一覧は `shadowgap describe LESSON --page N` で確認できます。

## solve: the shapes

solve-point = { $name } は { $at } にある点です。
solve-circle = { $name } は中心 { $at }、半径 { $radius } の円です。
solve-ellipse = { $name } は中心 { $at } の楕円です。
solve-rect = { $name } は中心 { $at } の矩形です。
solve-convex = { $name } は頂点が{ $count }個の凸多角形です。
solve-concave = { $name } は頂点が{ $count }個の凹多角形です。
solve-matrix = ローカル座標からワールド座標への行列：{ $matrix }
solve-corners = 頂点のワールド座標：{ $corners }
solve-part-of = { $parent } に付いているパーツです。

## solve: the answers

solve-no-pairs = ボディが1つしかないため、判定するペアがありません。
solve-answers-only = { $pairs }組あるため、答えだけを示します。
solve-pair-separated = { $a } と { $b } は離れています。
solve-pair-touching = { $a } と { $b } は接しています。
solve-pair-overlapping = { $a } と { $b } は重なっています。
solve-hit-touching = パーツ { $a } がパーツ { $b } に接しています。
solve-hit-overlapping = パーツ { $a } がパーツ { $b } に重なっています。
solve-distance = 両者の最短距離は { $distance } です。
solve-push = めり込み量は { $depth } です。接するだけの状態にする最短の押し出しは、{ $name } を { $push } 動かすことです。

## solve: the working

solve-test-centres = 判定法：中心間の距離 d を、半径の和 r と比べます。
solve-test-centres-point = 判定法：点を半径 0 の円とみなし、中心間の距離 d を半径の和 r と比べます。
solve-offset = 中心から中心へのベクトルは { $offset } なので、d = { $distance } です。
solve-reach = r = { $first } + { $second } = { $reach }
solve-compare-reach = d と r の比較：{ $comparison }
solve-compare-radius = この距離と半径の比較：{ $comparison }
solve-test-nearest-centre = 判定法：{ $round } の中心に最も近い { $other } の点を求め、その距離を半径と比べます。
solve-test-nearest-point = 判定法：{ $round } に最も近い { $other } の点を求めます。
solve-nearest-separated = { $other } の最近点は { $at } で、距離は { $distance } です。
solve-nearest-touching = { $other } の輪郭上の { $at } にあるので、距離は { $distance } です。
solve-nearest-overlapping = { $other } の内部にあります。輪郭上の最近点は { $at } で、距離は { $distance } です。
solve-test-sat = 判定法：分離軸。各辺の法線上で影を比べます。平行な軸は省きます。
solve-axis = 軸 { $number } は { $shape } の辺の法線で、{ $axis } です。
solve-shadows = { $a } の影は { $first }、{ $b } の影は { $second }：{ $gap }。
solve-sat-separated = すき間は1つで十分なので、判定はここで終わります。
solve-sat-touching = どの軸にもすき間がなく、ある軸では影がちょうど接しています。
solve-sat-overlapping = すべての軸で影が重なっています。
solve-test-best-axis = 判定法：すべての軸のうち、影のすき間が最大、または重なりが最小のものを選びます。その軸は { $axis } です。
solve-test-pieces = 判定法：凹図形を凸のピースに分割し、ピースどうしを判定します。
solve-pieces = { $name } のピースは{ $count }個です。
solve-pieces-separated = ピースのどのペアも離れています。
solve-pieces-touching = ピースは輪郭上でだけ接しています。
solve-pieces-overlapping = 一方のピースが、もう一方の内部に入り込んでいます。
solve-test-parts = 判定法：{ $a } の各パーツと { $b } の各パーツ、全{ $count }組を判定します。
