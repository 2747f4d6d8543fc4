setting-aim = 狙い
setting-flight = 時間
setting-flight-start = 発射
