code-not-read = { $place } からコードを読み込めませんでした。{ $cause }
code-not-saved = { $place } にコードを保存できません。このウィンドウを閉じる前に、別の場所へコピーしてください。{ $cause }
code-damaged = 保存されたコードが壊れていて、読み込めませんでした。{ $place } として残してあります。
code-newer = コードは新しい Shadowgap で保存されたため、このバージョンでは読み込めません。{ $place } として残してあります。
