yes = はい
no = いいえ
working = 計算
step-not-needed = この判定は本来ステップ { $step } で終わります。
your-answer = 自分の答え

## Faulty code beside the right code

faulty-mark = 誤ったコード
faulty-agrees = 誤ったコードも一致：{ $value }
faulty-also-hits = 誤ったコードも当たりと判定
faulty-is-wrong = ✗ 誤ったコード：{ $value }
fault-false-hit = 誤検出
fault-false-miss = 見逃し
fault-wrong-value = 誤った結果

## Any shapes

test-plain = 判定のみ
plain-pair = 影は x 軸と y 軸に落ちます。判定は図形そのものから求めています。
plain-alone = 判定には図形が2つ必要です。
plain-distance = 距離

## What `check` finds in a lesson

audit-unknown-test = 「{ $name }」という判定法はありません。{ $advice }
audit-unfit-test = 判定法「{ $name }」は、この図形のペアには使えません。`pair` を変えるか、次から選んでください：{ $known }。
audit-unknown-view = この判定法に「{ $name }」という表示はありません。{ $advice }
audit-unknown-setting = この判定法に「{ $name }」という設定はありません。{ $advice }
audit-setting-range = { PLATFORM() ->
    [browser] 設定「{ $name }」の値が、操作できる範囲の外にあります。画面のスライダーで設定し直してください。
   *[desktop] 設定「{ $name }」の値が、操作できる範囲の外にあります。範囲は `shadowgap describe` で確認できます。
}
audit-unknown-mistake = この判定法に「{ $name }」という誤りはありません。{ $advice }
audit-mistake-not-in-view = 誤り「{ $name }」は、この表示に出てこないコードにあります。ページの `view` を変えてください。
audit-unknown-fact = { PLATFORM() ->
    [browser] このページに「{ $name }」という値はありません。{ $advice }
   *[desktop] このページに「{ $name }」という値はありません。{ $advice }ページの値の一覧は `shadowgap describe FILE --page N` で確認できます。
}
audit-bad-comparison = 条件が「{ $name }」を種類の違うものと比べています。数、別の値、またはその選択肢の1つを使ってください。
audit-starts-solved = ページを開いた時点で解けているため、学生のすることがありません。ページの `set` で図形を別の場所に動かしてください。
audit-solution-fails = `solution` の配置では解けません。ウィンドウで解ける配置を探し、その数値を書き写してください。
audit-wrong-solution = `solution` がこのページの正解になっていません。`solution = { $value }` と書いてください。
audit-wrong-kind = 値「{ $name }」は、この種類の練習問題には使えません。`predict` は選択肢か位置を、`compute` は数かベクトルを問います。
audit-answer-on-show = 本文、問題文、ヒントのいずれかに、答えである「{ $name }」が表示されています。`worked` に移してください。
audit-bad-trap = { PLATFORM() ->
    [browser] { $trap }番目の誤答例が、このページにない値または誤りを指しています。
   *[desktop] { $trap }番目の誤答例が、このページにない値または誤りを指しています。一覧は `shadowgap describe FILE --page N` で確認できます。
}
audit-no-fresh-problem = `require` の条件を満たす新しい問題を作れません。条件を減らすか、`vary` の範囲を広げてください。
