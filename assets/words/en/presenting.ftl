## What is held back from a class

underway-badge = Not decided yet

## Sharing a link

link-copied-without-pages = The link is copied, but it holds only these shapes, and opens them in the sandbox. To share the pages and their exercises, send the lesson’s file.
link-unknown-mistake = This link switches on a mistake called “{ $mistake }”, and this page has none by that name.
