# What is said about lesson files, scenes, and typed or pasted values.
# Words between backticks are keys and values of the file format. They are never translated.

problem-at-line = { $file }:{ $line }: { $cause }
problem-in-file = { $file }: { $cause }

## The file as a whole

file-not-found = There is no such file. Check the name and the folder.
file-is-folder = This is a folder. Name a file in it.
file-unreadable = The file cannot be read: { $cause }.
file-not-utf8 = The file is not UTF-8 text. Save it again with the encoding UTF-8.
file-not-a-lesson = This is not a lesson file. A lesson is a text file whose name ends in `.toml`, with the line `format = { $format }` at its top.
file-too-large = The file is larger than the limit of { $most } bytes. Split it into several.
file-too-deep = Brackets or dotted keys are nested deeper than the limit of { $most }. Look for a bracket that is never closed.
file-too-many = `{ $key }` has more entries than the limit of { $most }. Remove some, or split the lesson.
format-missing = The key `format` is missing. Make `format = { $format }` the first line.
format-invalid = `format` must be a whole number without quotes. Write `format = { $format }`.
format-newer = The file has format { $found }, but this Shadowgap reads only up to format { $format }. Install a newer Shadowgap.

## TOML. $cause comes from the TOML library, in English. $fix is one of the sentences below.

file-syntax = “{ $text }” is not valid TOML ({ $cause }). { $fix }
syntax-duplicate = Give each key only once, and start each shape with `[[shape]]` and each page with `[[page]]`.
syntax-fence = Remove the lines of backticks above and below the text. They came with the copy.
syntax-curly-quotes = Use straight quotes: `"text"`.
syntax-backslash = Write a backslash twice: `\\`.
syntax-odd-space = The line holds an unusual space or line end. Type it again with plain spaces.
syntax-quote-key = Write the line as `key = value`. A key with letters beyond A to Z needs quotes.
syntax-quote-text = Put text between quotes: `"text"`. Only `true` and `false`, in small letters, go without.
syntax-plain-number = Write numbers like `-0.5`: plain digits, a decimal point with a digit on each side, a hyphen for minus, and no unit.
syntax-decimal-comma = Files take a decimal point, not a decimal comma, and a comma between numbers: `[3.6, 1.6]`.
syntax-square-brackets = Use square brackets: `[1, 2]`.
syntax-general = Write each line as `key = value` and numbers like `-0.5`, and check the quotes, commas and brackets here and just above.

## Keys and names. $advice is one of the sentences below.

unknown-key = The key `{ $key }` is unknown here. { $advice }
unknown-choice = `{ $key }` cannot be “{ $word }”. { $advice }
unknown-shape = No shape here is named “{ $name }”. { $advice }
unknown-parent = No shape above this one is named “{ $name }”, and a parent must come before its parts. { $advice }
unknown-language = `{ $code }` is not the code of a language. { $advice }
advice-did-you-mean = Did you mean `{ $word }`?
advice-choices = Choose from: { $choices }.
advice-no-choices = There are none to choose from.
advice-check-spelling = Check the spelling.
advice-language-codes = Use a code such as `en`, `cs` or `ja`.
advice-move-to-top = Move it to the top of the file, above the first line in square brackets.
advice-move-to-page = Move it directly below a `[[page]]` line.
advice-move-up = Move it to the top of the file, or directly below a `[[page]]` line.
missing-key = The key `{ $key }` is missing. Add a line such as `{ $example }`.
missing-kind = The key `kind` is missing. Add it, with one of these between quotes: { $kinds }.
key-of-other-kind = `{ $key }` does not go with the kind `{ $kind }`. Remove it, or write `kind = "{ $owner }"`.
name-empty = A name cannot be empty. Give it at least one character.
name-too-long = The name “{ $name }” is longer than the limit of { $most } characters. Shorten it.
name-unclean = The name “{ $name }” has a space at one end, a line break or a loose accent. Type it again.
name-taken = Two shapes are named “{ $name }”. Rename one.
name-reserved = The name “{ $name }” is reserved. Choose another.

## Values

expected-table = `{ $key }` must hold keys of its own. Put them under a header in square brackets, or between braces.
expected-number = `{ $key }` needs a number here, such as `1.5`, without quotes or brackets.
expected-count = `{ $key }` must be a whole number from 1 up, without quotes.
expected-vector = `{ $key }` needs two numbers in brackets, such as `[1.5, 2]`. Decimals take a point, not a comma.
expected-vertices = `{ $key }` must be a list of points, such as `[[0, 0], [2, 0], [0, 2]]`.
expected-flag = `{ $key }` must be `true` or `false`, without quotes.
expected-string = `{ $key }` needs text between quotes here.
expected-text = `{ $key }` must be text between quotes, or one text for each language, such as `{ $key }.en = "…"`.
expected-pair = `{ $key }` must name two shapes, such as `["A", "B"]`.
expected-step = `{ $key }` must be a whole number from 1 up, or `"last"`.
expected-frame = `{ $key }` must be the corner with the least x and y, then the one with the greatest, such as `[[-1, -1], [9, 9]]`.
expected-range = `{ $key }` must be the least value, the greatest and a positive step, such as `[-3, 3, 0.5]`.
expected-answer = `{ $key }` must be a number, two numbers in brackets, or a word between quotes.
number-not-finite = `{ $key }` cannot hold `nan` or `inf`. Use an ordinary number.
number-too-large = `{ $key }` holds a number beyond the limit of ±{ $most }. Use smaller units.

## Shapes and scenes

scene-no-shapes = A scene needs at least one shape. In a file, each starts with a `[[shape]]` line.
scene-too-many-shapes = A scene can hold at most { $most } shapes. Remove some.
scene-pair-missing = One of the pair under test is not in the scene. Choose the pair again.
shape-not-positive = `{ $key }` must be greater than 0. To mirror a shape, give it a negative `scale`.
shape-no-area = The vertices enclose no area. A polygon needs at least three that are not on one line.
shape-edges-cross = The edge from vertex { $first } and the edge from vertex { $second } cross or touch at { $at }. List the vertices in order round the outline.
shape-touches-itself = The outline touches itself at { $at }. A polygon cannot have a hole, or a slit that leads to one. Build such a shape from several parts.
shape-has-hole = The polygon has a hole, and holes are not supported. Build the shape from several parts, or give only its outer outline.
shape-several-outlines = There are { $count } outlines here, and a polygon has one. Make a shape of each, one at a time.
shape-too-many-vertices = The polygon has more vertices than the limit of { $most }. Simplify its outline.
shape-too-small = “{ $name }” is thinner than the limit of { $least }. Increase its size or its scale.
shape-too-far = “{ $name }” reaches beyond the limit of ±{ $most }. Move it nearer the origin, or make it smaller.
scale-zero = The scale of “{ $name }” is zero or nearly so, which flattens it and leaves its matrix no inverse. Keep the scale at least { $least } from zero.
parent-not-earlier = The parent of “{ $name }” must come before it. Change the order of the shapes.
parent-too-deep = “{ $name }” hangs from a chain of more than { $most } parents. Attach it nearer the root.

## Pages and exercises

set-pose-at-top = At the top of a file, `set` takes only settings. Give the pose of “{ $key }” in its `[[shape]]`.
set-shape-needs-key = Say which of the shape’s numbers to change, such as `{ $key }.position = [1, 2]`.
set-twice = `{ $key }` changes a number that is already set here. Keep one of the two.
vary-position = Vary `x` and `y` one by one, in place of `{ $key }`.
exercise-only-one = A page has one exercise. Write `[page.exercise]` with single brackets, and give the next a page of its own.
exercise-id-taken = The exercise on line { $line } already has the id “{ $id }”. Give this one another.
exercise-no-goal = The exercise has no goal. Add a line such as `goal = ["verdict = touching"]`.
trap-needs-one-source = A trap needs either `fact` or `mistake`. Give exactly one of them.
condition-malformed = “{ $text }” is not a condition. Write a fact, one of `< <= = != >= >`, and a value, such as `gap > 0.5`.
text-swallowed-backslash = In “{ $word }”, the backslash and the letter after it are read as one invisible character. LaTeX is not typeset here: type the symbol itself, such as θ, or write the backslash twice to show it.
text-too-many-numbers = The live values of one text hold more numbers than the limit of { $most }, so the later ones are left out. Remove some.

## Typed values

typed-nothing = Type a number.
typed-not-number = “{ $text }” is not a number. Type one such as −1.5.
typed-too-large = That number is too large.
typed-ambiguous-number = “{ $text }” can be read in two ways. Type { $small } or { $large }.
typed-not-vector = Type two numbers, x and then y, such as (1.5, −2).
typed-ambiguous-vector = In “{ $text }” it is unclear which comma parts x from y. Put a semicolon between them.

## Translations

text-untranslated = `{ $key }` has no translation into: { $codes }.

## Pasted vertices

paste-too-few = A polygon needs at least three points, and this text has { $count }. Paste a list such as (0, 0), (4, 0), (0, 3).
paste-not-a-point = “{ $text }” is not a point. Give each vertex as two plain numbers, x and then y.
paste-stray-point = It is unclear whether “{ $text }” belongs to the list. Paste only the list of vertices.
paste-curves = The path has curves, and a polygon has only straight edges. Turn the curves into lines in your editor.
paste-odd-count = The list has { $count } numbers, so one x has no y. Look for a missing number.
paste-too-many-columns = The rows have more than two numbers. Paste only the x and y columns, or include a header row that names them x and y.
paste-ambiguous-commas = In “{ $text }” a comma could be a decimal mark, or could part x from y. Put each point in brackets or on a line of its own.

## Saving. $cause is one of the messages above.

write-would-break = The change was not made, because the rest of the lesson would no longer load. { $cause }
write-shape-needed = “{ $name }” stays, because this page’s exercise or hunt moves it. To delete it, first take it out of their `solution` and `vary` in a text editor.
write-would-differ = The change was not made, because the file would not read back the same. Make it in a text editor, or save the scene as a new file.
