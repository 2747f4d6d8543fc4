# starter コマンドと grade コマンド。

help-starter = 課題の関数のひな形を書き出す
help-grade = 自分で書いた衝突判定のコードをテストし、どこで誤るかを示す
help-argument-task = 課題の ID（sat など）
help-argument-programs = Python（.py）、C#（.cs）、JavaScript（.js）のプログラム、またはそのフォルダー。あなたの権限で実行される
help-option-out-starter = 新しく作るファイル。言語は拡張子で決まる：.py、.cs、.js、.cpp
help-option-task = 指定した課題だけを採点する（sat,push-out など）。関数がなければ不合格になる
help-option-csv = 採点結果を表計算ソフト用に書き出す。パスを省くと画面に出力する
help-option-watch = ファイルを保存するたびに採点し直す
help-option-run = ほかの言語のプログラムを起動するコマンド。{"{"}file{"}"} はそのファイルに置き換わる

no-such-task = { $task } という課題はありません。{ $advice }
starter-exists = { $file } はすでにあるので、変更していません。別の名前を選んでください。
starter-next = 関数の中身を書いたら、次のコマンドで確かめましょう。
starter-vectors-cpp = Vector では .x、.y と通常の演算子が使えます。y は上向きです。
starter-rest-cpp = ここから下は Shadowgap とやり取りする部分で、変更は不要です。関数は次のコマンドで確かめます。

grade-printed = このケースでの出力：
grade-open = このケースを1ステップずつ見るには：
grade-watching = 次の保存を待っています。Ctrl+C で終了します。
grade-tasks-failed = 不合格の課題：{ $of }個中{ $failed }個。
grade-files-failed = 不合格のファイル：{ $of }個中{ $failed }個。1つずつ採点すると、失敗するケースがわかります。
grade-skipped = ソースコードではないので除いたファイル：{ $count }個（最初は { $first }）
grade-helper = { $file } はほかのファイルがインポートする補助ファイルなので、採点しません。
grade-no-files = 採点できるソースコードがありません。
grade-unknown-ending = そのまま実行できるのは .py、.cs、.js のファイルだけです。ほかの言語では --run COMMAND を付けてください。
grade-run-needs-file = ファイルが複数あるときは、--run のコマンドの中でファイルの位置を {"{"}file{"}"} で示してください。
grade-two-formats = JSON と CSV を同時には出力できません。--csv にパスを指定してください。

csv-separator = ,
csv-file = ファイル
csv-passed = 合格した課題の数
csv-notes = 備考
