# The commands starter and grade.

help-starter = Write the outline of a task’s function, for you to fill in
help-grade = Test your own collision code, and show where it goes wrong
help-argument-task = The id of a task, such as sat
help-argument-programs = Programs in Python (.py), C# (.cs) or JavaScript (.js), or folders of them. They run with your own rights
help-option-out-starter = The new file. Its ending chooses the language: .py, .cs, .js or .cpp
help-option-task = Grade only these tasks, such as sat,push-out. A missing function then fails
help-option-csv = Write the marks for a spreadsheet. With no path, print them
help-option-watch = Grade again whenever a file is saved
help-option-run = Start a program in any other language with this command, in which {"{"}file{"}"} stands for its file

no-such-task = There is no task called { $task }. { $advice }
starter-exists = { $file } already exists, and was left as it is. Choose another name.
starter-next = Fill in the function, and then check it with:
starter-vectors-cpp = A Vector has .x, .y and the usual operators, and y points up.
starter-rest-cpp = The rest talks to Shadowgap, and needs no change. Check your function with:

grade-printed = On this case it printed:
grade-open = To step through this case:
grade-watching = Waiting for the next save. Ctrl+C stops.
grade-tasks-failed = Tasks not passed: { $failed } of { $of }.
grade-files-failed = Files not passed: { $failed } of { $of }. Grade one alone to see its failing case.
grade-skipped = Files left out as not source code: { $count }, starting with { $first }
grade-helper = No row for { $file }: it is a helper that another file imports.
grade-no-files = There is no source code here to grade.
grade-unknown-ending = Only .py, .cs and .js files run by themselves. For another language, add --run COMMAND.
grade-run-needs-file = For several files, the command of --run must say where each goes, with {"{"}file{"}"}.
grade-two-formats = JSON and CSV cannot both be printed. Give --csv a path.

# What spreadsheets in this language expect: a comma, or a semicolon where the comma is decimal.
csv-separator = ,
csv-file = File
csv-passed = Tasks passed
csv-notes = Notes
