## Keeping a student's code

code-not-read = Your code could not be read from { $place }. { $cause }
code-not-saved = Your code cannot be saved in { $place }. Copy it somewhere safe before you close this window. { $cause }
code-damaged = Your saved code was damaged and could not be read. It has been kept as { $place }.
code-newer = Your code was saved by a newer Shadowgap, and this one cannot read it. It has been kept as { $place }.
