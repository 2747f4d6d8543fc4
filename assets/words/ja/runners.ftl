# 学生のプログラムの読み込みと起動。

source-missing = このファイルはありません。
source-unreadable = ファイルを読み込めませんでした：{ $cause }。
source-not-text = これはソースコードのテキストファイルではありません。
source-too-large = ファイルが 1 MB を超えています。ソースコードとしては大きすぎます。
runner-not-started = プログラムを起動できませんでした：{ $cause }。
runner-no-python = Python 3.8 以降が見つかりません。python.org からインストールして、もう一度試してください。JavaScript ならインストールは不要です。
runner-no-dotnet = .NET SDK（バージョン 6 以降）が見つかりません。dot.net からインストールして、もう一度試してください。JavaScript ならインストールは不要です。
runner-not-built-in = この Shadowgap は { $language } を直接実行できません。`shadowgap grade --run COMMAND` でプログラムを起動してください。
