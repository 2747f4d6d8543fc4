test-torch = Baterka
view-torch-only = Baterka
view-gap-plot = S grafem
view-marked-normals = S normálami

torch-axis = Paprsky jsou rovnoběžné. Osa, na kterou dopadají stíny, je k nim kolmá.
torch-separated = Světlo projde. Mezi tvary se vejde přímka podél paprsků, takže jsou oddělené.
torch-touching = Stíny se právě dotýkají. Světlo neprojde, takže tento směr nic nedokazuje.
torch-overlapping = Stíny se překrývají. Světlo neprojde, takže tento směr nic nedokazuje.
torch-unproved = Toto světlo to nedokazuje.

torch-axis-name = osa pod úhlem { $angle }
torch-line = dělicí přímka
torch-row-shadow = stín tvaru { $shape }
torch-row-compare = porovnání
torch-plot = Mezera pro každý úhel
torch-plot-gap = mezera
torch-plot-overlap = překryv
