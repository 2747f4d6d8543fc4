setting-aim = směr
setting-flight = čas
setting-flight-start = Vystřelit
