## Keeping a student's code

code-not-read = Your code could not be read from { $place }. { $cause }
code-not-saved = Your code cannot be saved in { $place }. Copy it somewhere safe before you close this window. { $cause }
code-damaged = Your saved code was damaged and could not be read. It has been kept as { $place }.
code-newer = Your code was saved by a newer Shadowgap, and this one cannot read it. It has been kept as { $place }.
code-changed-elsewhere = Another window changed this code too. Both versions are kept: the other is under ↶, over the editor.
code-start-again = Start again
code-bring-back = Bring my code back
code-earlier = Earlier versions
code-earlier-version = Version { $number }, { $lines ->
        [one] { $lines } line
       *[other] { $lines } lines
    }
clear-code-warning = You have also written code here. Should that go too? Files that you edit elsewhere stay either way.
clear-keeping-code = Clear, but keep my code
clear-with-code = Clear my code too

## The task

your-code = Your code
code-task = Write it
code-task-passed = Passed
code-how = **Run** puts your answer beside the true one while you drag. **Check** tries thousands of cases. Your code is saved as you type.
code-open-editor = Open the editor
export-task = Write the code
export-task-how = The first command writes an outline to fill in, and the second checks your file.
audit-unknown-task = There is no task “{ $name }”. { $advice }
audit-task-test = The task “{ $name }” needs a page with test = "{ $test }".
audit-task-shapes = These shapes are not what the function of the task “{ $name }” takes: { $outline }. Polygons must be convex, and boxes upright.

## A file in another editor

code-own-editor = My own editor
code-create-file = Save this as a file, and watch it…
code-pick-file = Watch a file that I have…
code-watching = Edit this file in your own editor. After Run or Check, each save runs it again.
code-stop-watching = Stop watching
copy-path = Copy path
code-reading-file = Reading the file…
code-unknown-ending = Choose a file whose name ends in .js, .py or .cs.
code-file-exists = { $file } exists already, so it is watched as it is.

## Running

code-run = Run
code-check = Check
code-starting = Starting { $language }…
code-checking = Checking…
code-your-answer = Your answer
code-true-answer = True answer
code-not-run = Not run yet
code-no-answer = No answer
code-error = error
code-unfit-shapes = The task does not cover these shapes: a polygon must be convex, a circle round and a box upright. Undo brings back the last ones.
code-badge = Your code: { $value }
code-mark-yours = yours
code-mark-true = correct
code-shading-underway = Trying { $shape } everywhere in view…
code-shading-blank = Nothing to shade: it is right wherever { $shape } is in view. Check also tries other shapes.
code-use-javascript = Write it in JavaScript, which needs nothing installed
code-before-change = Before your last change
code-step-through = Step through the failing case
code-case-not-drawn = The figure cannot hold the numbers of this case, so it shows other shapes.
code-leave-case = Back to my shapes
code-printed = Printed
