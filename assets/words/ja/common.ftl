language-name = 日本語
decimal-mark = .
list-separator = ,

verdict-separated = 離れている
verdict-touching = 接している
verdict-overlapping = 重なっている
too-far-for-touch = 原点からこれほど遠いと、丸め誤差で接触がすき間や重なりに変わることがあります。

origin = 原点
gap-separated = すき間 { $size }
gap-touching = 接触
gap-overlapping = 重なり { $size }
gap-nested = 重なり { $size }（抜け出すまでの距離）

named-value = { $name } { $value }
language-name-in-english = Japanese
