test-torch = 懐中電灯
view-torch-only = 懐中電灯
view-gap-plot = グラフ付き
view-marked-normals = 法線付き

torch-axis = 光線は平行です。影を受ける軸は、光線と直角です。
torch-separated = 光が通ります。光線に沿う直線が間に入るので、図形は離れています。
torch-touching = 影はちょうど接しています。光が通らないので、この向きでは何も証明できません。
torch-overlapping = 影は重なっています。光が通らないので、この向きでは何も証明できません。
torch-unproved = この光では証明できません。

torch-axis-name = { $angle } の軸
torch-line = 分離線
torch-row-shadow = { $shape } の影
torch-row-compare = 比較
torch-plot = 角度ごとのすき間
torch-plot-gap = すき間
torch-plot-overlap = 重なり
