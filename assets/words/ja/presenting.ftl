## What is held back from a class

underway-badge = 判定の途中

## Sharing a link

link-copied-without-pages = リンクをコピーしました。ただし、含まれるのはこの図形だけで、サンドボックスで開きます。ページや練習問題も共有するには、レッスンのファイルを送ってください。
link-unknown-mistake = このリンクが指定する誤り「{ $mistake }」は、このページにはありません。
