problem-at-line = { $file }:{ $line }: { $cause }
problem-in-file = { $file }: { $cause }

## The file as a whole

file-not-found = そのファイルはありません。名前とフォルダーを確認してください。
file-is-folder = これはフォルダーです。中のファイルを指定してください。
file-unreadable = ファイルを読み込めません：{ $cause }。
file-not-utf8 = ファイルが UTF-8 のテキストではありません。文字コードを UTF-8 にして保存し直してください。
file-not-a-lesson = これはレッスンのファイルではありません。レッスンは拡張子が `.toml` のテキストファイルで、先頭に `format = { $format }` の行があります。
file-too-large = ファイルが上限の{ $most }バイトを超えています。いくつかに分けてください。
file-too-deep = 括弧やドット付きキーの入れ子が、上限の{ $most }段を超えています。閉じ忘れた括弧がないか確認してください。
file-too-many = `{ $key }` の項目が上限の{ $most }個を超えています。いくつか削除するか、レッスンを分けてください。
format-missing = キー `format` がありません。1行目に `format = { $format }` と書いてください。
format-invalid = `format` は引用符なしの整数です。`format = { $format }` と書いてください。
format-newer = このファイルの形式は { $found } ですが、この Shadowgap が読めるのは形式 { $format } までです。新しい Shadowgap をインストールしてください。

## TOML

file-syntax = 「{ $text }」は正しい TOML ではありません（{ $cause }）。{ $fix }
syntax-duplicate = 各キーは1回だけ書き、図形は `[[shape]]` で、ページは `[[page]]` で始めてください。
syntax-fence = テキストの上下にあるバッククォートの行を削除してください。コピーの際に入ったものです。
syntax-curly-quotes = 半角のまっすぐな引用符を使ってください：`"text"`。
syntax-backslash = バックスラッシュは2つ重ねて書いてください：`\\`。
syntax-odd-space = この行には、全角スペースなどの特殊な空白か改行があります。半角スペースで入力し直してください。
syntax-quote-key = 行は `key = value` の形で書いてください。A から Z 以外の文字を含むキーには、引用符が必要です。
syntax-quote-text = テキストは引用符で囲んでください：`"text"`。引用符が要らないのは、小文字の `true` と `false` だけです。
syntax-plain-number = 数は `-0.5` のように書いてください。半角数字を使い、小数点の両側に数字を置き、マイナスはハイフンにして、単位は付けません。
syntax-decimal-comma = ファイルでは、小数点にカンマではなくピリオドを使い、数と数はカンマで区切ります：`[3.6, 1.6]`。
syntax-square-brackets = 角括弧を使ってください：`[1, 2]`。
syntax-general = 各行は `key = value` の形で、数は `-0.5` のように書いてください。この行とすぐ上の引用符、カンマ、括弧も確認してください。

## Keys and names

unknown-key = キー `{ $key }` はここでは使えません。{ $advice }
unknown-choice = `{ $key }` に「{ $word }」は指定できません。{ $advice }
unknown-shape = 「{ $name }」という図形はここにありません。{ $advice }
unknown-parent = これより上に「{ $name }」という図形がありません。親はパーツより先に書く必要があります。{ $advice }
unknown-language = `{ $code }` は言語コードではありません。{ $advice }
advice-did-you-mean = `{ $word }` ではありませんか？
advice-choices = 次から選んでください：{ $choices }。
advice-no-choices = 選べるものはありません。
advice-check-spelling = つづりを確認してください。
advice-language-codes = `en`、`cs`、`ja` などのコードを使ってください。
advice-move-to-top = ファイルの先頭、最初の角括弧の行より上に移してください。
advice-move-to-page = `[[page]]` の行のすぐ下に移してください。
advice-move-up = ファイルの先頭か、`[[page]]` の行のすぐ下に移してください。
missing-key = キー `{ $key }` がありません。`{ $example }` のような行を追加してください。
missing-kind = キー `kind` がありません。次のいずれかを引用符で囲んで指定してください：{ $kinds }。
key-of-other-kind = `{ $key }` は種類 `{ $kind }` には使えません。削除するか、`kind = "{ $owner }"` と書いてください。
name-empty = 名前は空にできません。1文字以上にしてください。
name-too-long = 名前「{ $name }」が上限の{ $most }文字を超えています。短くしてください。
name-unclean = 名前「{ $name }」に、端の空白、改行、または分離した濁点やアクセントがあります。入力し直してください。
name-taken = 「{ $name }」という図形が2つあります。どちらかの名前を変えてください。
name-reserved = 名前「{ $name }」は予約されています。別の名前にしてください。

## Values

expected-table = `{ $key }` の中にはキーが必要です。角括弧の見出しの下か、波括弧の中に書いてください。
expected-number = ここの `{ $key }` には、`1.5` のような数を引用符や括弧なしで書いてください。
expected-count = `{ $key }` には、1 以上の整数を引用符なしで書いてください。
expected-vector = `{ $key }` には、`[1.5, 2]` のように2つの数を角括弧で囲んで書いてください。小数点はカンマではなくピリオドです。
expected-vertices = `{ $key }` には、`[[0, 0], [2, 0], [0, 2]]` のような点のリストを書いてください。
expected-flag = `{ $key }` には、`true` か `false` を引用符なしで書いてください。
expected-string = ここの `{ $key }` には、引用符で囲んだテキストを書いてください。
expected-text = `{ $key }` には、引用符で囲んだテキストか、`{ $key }.ja = "…"` のような言語ごとのテキストを書いてください。
expected-pair = `{ $key }` には、`["A", "B"]` のように図形を2つ指定してください。
expected-step = `{ $key }` には、1 以上の整数か `"last"` を書いてください。
expected-frame = `{ $key }` には、`[[-1, -1], [9, 9]]` のように、x と y が最小の角、最大の角の順に書いてください。
expected-range = `{ $key }` には、`[-3, 3, 0.5]` のように、最小値、最大値、正の刻み幅を書いてください。
expected-answer = `{ $key }` には、数、角括弧で囲んだ2つの数、または引用符で囲んだ語を書いてください。
number-not-finite = `{ $key }` に `nan` や `inf` は使えません。普通の数にしてください。
number-too-large = `{ $key }` の数が上限の ±{ $most } を超えています。もっと小さい数にしてください。

## Shapes and scenes

scene-no-shapes = シーンには図形が1つ以上必要です。ファイルでは、各図形を `[[shape]]` の行で始めます。
scene-too-many-shapes = シーンに置ける図形は{ $most }個までです。いくつか削除してください。
scene-pair-missing = 判定するペアの一方がシーンにありません。ペアを選び直してください。
shape-not-positive = `{ $key }` は 0 より大きくしてください。図形を反転するには、`scale` を負にします。
shape-no-area = 頂点が面を囲んでいません。多角形には、同一直線上にない頂点が3つ以上必要です。
shape-edges-cross = 頂点 { $first } からの辺と頂点 { $second } からの辺が、{ $at } で交差または接触しています。頂点は輪郭に沿って順に並べてください。
shape-touches-itself = 輪郭が { $at } で自分自身に接しています。多角形には、穴や、穴につながる切れ込みを作れません。このような図形は複数のパーツで組み立ててください。
shape-has-hole = この多角形には穴がありますが、穴には対応していません。複数のパーツで組み立てるか、外側の輪郭だけを指定してください。
shape-several-outlines = 輪郭が{ $count }個ありますが、多角形の輪郭は1つだけです。1つずつ別の図形にしてください。
shape-too-many-vertices = 多角形の頂点が上限の{ $most }個を超えています。輪郭を単純にしてください。
shape-too-small = 「{ $name }」が下限の { $least } より細くなっています。大きさか倍率を上げてください。
shape-too-far = 「{ $name }」が上限の ±{ $most } の外まで広がっています。原点に近づけるか、小さくしてください。
scale-zero = 「{ $name }」の倍率が 0 か、ほぼ 0 です。図形がつぶれ、逆行列がなくなります。倍率は 0 から { $least } 以上離してください。
parent-not-earlier = 「{ $name }」の親は、それより先に書く必要があります。図形の順序を変えてください。
parent-too-deep = 「{ $name }」の親が{ $most }段を超えて連なっています。もっと根に近い図形に付けてください。

## Pages and exercises

set-pose-at-top = ファイル先頭の `set` に書けるのは設定だけです。「{ $key }」の位置や向きは、その `[[shape]]` に書いてください。
set-shape-needs-key = `{ $key }.position = [1, 2]` のように、図形のどの数値を変えるかを指定してください。
set-twice = `{ $key }` は、ここで設定済みの数値を変更しています。どちらか一方だけを残してください。
vary-position = `{ $key }` ではなく、`x` と `y` を別々に変化させてください。
exercise-only-one = 練習問題は1ページに1つです。`[page.exercise]` と一重の角括弧で書き、次の問題は別のページにしてください。
exercise-id-taken = id「{ $id }」は{ $line }行目の練習問題で使われています。別の id にしてください。
exercise-no-goal = 練習問題に目標がありません。`goal = ["verdict = touching"]` のような行を追加してください。
trap-needs-one-source = 誤答例には `fact` か `mistake` が必要です。どちらか一方だけを指定してください。
condition-malformed = 「{ $text }」は条件になっていません。`gap > 0.5` のように、値の名前、`< <= = != >= >` のいずれか、比べる値の順に書いてください。
text-swallowed-backslash = 「{ $word }」では、バックスラッシュと次の文字が、1つの見えない文字として読まれます。LaTeX は使えません。θ のように記号を直接入力するか、バックスラッシュを表示したい場合は2つ重ねてください。
text-too-many-numbers = 1つの本文に表示する数が上限の{ $most }個を超えているため、それ以降の値は省略されます。いくつか削除してください。

## Typed values

typed-nothing = 数を入力してください。
typed-not-number = 「{ $text }」は数ではありません。−1.5 のように入力してください。
typed-too-large = 数が大きすぎます。
typed-ambiguous-number = 「{ $text }」は2通りに読めます。{ $small } または { $large } と入力してください。
typed-not-vector = (1.5, −2) のように、x、y の順に2つの数を入力してください。
typed-ambiguous-vector = 「{ $text }」では、どのカンマが x と y の区切りかわかりません。間にセミコロンを入れてください。

## Translations

text-untranslated = `{ $key }` には次の言語の翻訳がありません：{ $codes }。

## Pasted vertices

paste-too-few = 多角形には3つ以上の点が必要ですが、このテキストには{ $count }個しかありません。(0, 0), (4, 0), (0, 3) のようなリストを貼り付けてください。
paste-not-a-point = 「{ $text }」は点ではありません。各頂点は、x、y の順に2つの数で指定してください。
paste-stray-point = 「{ $text }」がリストの一部かどうか判断できません。頂点のリストだけを貼り付けてください。
paste-curves = このパスには曲線がありますが、多角形の辺は直線だけです。エディターで曲線を直線に変換してください。
paste-odd-count = リストの数が{ $count }個なので、y のない x があります。抜けている数がないか確認してください。
paste-too-many-columns = 各行に数が3つ以上あります。x と y の列だけを貼り付けるか、x と y を示す見出し行を含めてください。
paste-ambiguous-commas = 「{ $text }」のカンマは、小数点とも x と y の区切りとも読めます。各点を括弧で囲むか、1行に1点ずつ書いてください。

## Saving

write-would-break = レッスンの残りが読み込めなくなるため、変更しませんでした。{ $cause }
write-shape-needed = 「{ $name }」は、このページの練習問題または誤り探しで動かす図形なので削除できません。削除するには、先にテキストエディターで `solution` と `vary` から外してください。
write-would-differ = ファイルを同じ内容で読み戻せなくなるため、変更しませんでした。テキストエディターで変更するか、シーンを新しいファイルに保存してください。
