# Reading and starting a student's program.

source-missing = There is no such file.
source-unreadable = The file could not be read: { $cause }.
source-not-text = This is not a text file with source code.
source-too-large = The file is larger than 1 MB, which is too much for source code.
runner-not-started = The program could not be started: { $cause }.
runner-no-python = Python 3.8 or newer was not found. Install it from python.org and try again. JavaScript needs nothing installed.
runner-no-dotnet = The .NET SDK, version 6 or newer, was not found. Install it from dot.net and try again. JavaScript needs nothing installed.
runner-not-built-in = This copy of Shadowgap cannot run { $language } by itself. Start your program with `shadowgap grade --run COMMAND`.
