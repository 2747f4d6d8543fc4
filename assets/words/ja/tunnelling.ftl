test-frames = フレームごと
test-slabs = レイと矩形
test-swept-circle = 動く円
test-moving-sat = 動く図形の SAT
setting-shell-speed = 速さ
setting-frame-rate = フレーム/秒

## Frame by frame

frames-title = フレーム
frames-row = フレーム { $frame }
frames-axis = 進行方向
frames-hop = 1歩 { $length }
frames-hop-formula = 1歩 = ‖m‖ = 速さ / フレームレート = { $speed } / { $rate } = { $length }
frames-first = フレーム 0：開始位置で { $a } と { $b } を判定します。
frames-next = フレーム { $frame }：{ $a } を1歩進め、そこで判定します。
frames-seen = フレーム { $frame }：{ $a } が { $b } に当たり、ゲームはそれを検出します。
frames-tunnelled = どのフレームでも離れていましたが、その合間に { $a } は { $b } を通り抜けました。
frames-missed = どのフレームでも離れていて、その合間にも { $a } は { $b } に当たっていません。
frames-unseen = 見逃した当たり
frames-badge-seen = フレーム { $frame } で当たり
frames-badge-tunnelled = ✗ すり抜け
frames-badge-missed = 本当に外れ

## All swept tests

swept-row-motion = 移動 m
swept-row-impact = 衝突時刻
swept-none = なし
swept-badge-hit = t = { $time } で当たり
swept-badge-miss = このフレームでは外れ
swept-miss = t = 0 から t = 1 まで何にも当たらないので、{ $a } は最後まで動きます。
swept-at-once = 図形は初めから衝突しています。どの辺も横切らないので、法線はありません。

## Slabs and moving SAT

windows-title = 影が重なる時間
windows-always = 常に重なる
windows-never = 重ならない
windows-enter = 進入
windows-exit = 退出
windows-open = 最も遅い進入と最も早い退出を残します。フレームの一部がまだ残っています。
windows-shut = 進入が退出より後です。このフレームに、当たる瞬間は残っていません。
windows-hit = 最も遅い進入が衝突時刻で、その軸から法線 n が決まります。

slabs-axis = { $axis } 方向の { $b } のスラブを取ります。{ $a } の影は1フレームで s だけ動きます。
slabs-times = 距離を速さで割ると、{ $a } がスラブの各側を横切る時刻になります。
slabs-always = { $a } は { $axis } 方向に動きません。ずっとこのスラブの中にあります。
slabs-never = { $a } は { $axis } 方向に動きません。ずっとこのスラブの外にあります。

moving-axis = 両方の図形を軸 { $number } に射影します。{ $a } の影は1フレームで s だけ動きます。
moving-times = 距離を速さで割ると、影が重なり始める時刻と離れる時刻になります。
moving-always = この軸では { $a } の影は動きません。影はずっと重なっています。
moving-never = この軸では { $a } の影は動きません。すき間は閉じません。

## Swept circle

swept-start = 初め、図形は離れています。{ $b } を r だけ広げ、{ $a } の中心だけを追います。
swept-edge-given = 辺からの高さ h = { $h }、近づく速さ s = { $s }
swept-edge-away = 辺 { $number } を r だけ外へ動かします。レイは外側から向かってきません。
swept-edge-passed = 辺 { $number } を r だけ外へ動かします。レイはその延長線を通るだけです。
swept-edge-hit = 辺 { $number } を r だけ外へ動かします。レイはこれに当たります。
swept-corner-given = 頂点は前方 p = { $p }、横 q = { $q }、r = { $r }
swept-corner-passed = 頂点 { $number } は半径 r の円になります。レイは外れます。
swept-corner-hit = 頂点 { $number } は半径 r の円になります。レイはこれに当たります。
swept-earliest = 最も早い当たりが衝突時刻です。法線 n は接点から中心へ向きます。
swept-row-edge = 辺 { $number }
swept-row-corner = 頂点 { $number }
