test-touching = 浮動小数点
setting-magnify = 倍率 10ⁿ

touching-stored = { $a } は x にあり、右へ幅 width だけ伸びています。2つの数は、こう格納されています。
touching-right = 和 right = x + width も丸められます。wall は { $b } が始まる位置です。
touching-gap = gap は2つの端の間のすき間です。重なっていれば負になります。
touching-gap-by-rounding = 紙の上ではすき間は 0 です。ここに残っているのは、すべて丸め誤差です。
touching-strict = < では、端が等しいと外れです。
touching-or-equal = ≤ では、端が等しいと当たりです。ただし、最後の桁まで等しい必要があります。
touching-tolerant = 許容誤差を使うと、無視できるほど小さいすき間も当たりになります。
touching-hit = 当たり
touching-miss = 外れ
touching-only-x = 各ステップが比べるのは x 軸への影だけです。

touching-floats = ○ 表せる数
touching-on-paper = 紙の上の { $number }
touching-band = 許容誤差 ±{ $tolerance }
touching-all-in-band = すべて ±{ $tolerance } 以内
