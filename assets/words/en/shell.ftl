setting-aim = aim
setting-flight = time
setting-flight-start = Fire
